package io.ksqlnode.streams.row;

import io.ksqlnode.format.Codec;
import io.ksqlnode.format.RowReader;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.plan.node.Scan;
import io.ksqlnode.plan.node.Scan.Origin;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.Text;
import java.util.Arrays;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;

/** Fills a row with the columns that a scan takes from a record, but for ROWTIME. */
final class RecordDecoder {
  private final List<Source.Column> columns;
  private final @Nullable KeyWindow window;
  private final @Nullable RowReader keyReader;
  private final RowReader valueReader;
  private final int keyCount;
  private final int firstValue;
  private final int endOfValues;

  RecordDecoder(Scan scan, Codec key, Codec value) {
    columns = scan.columns();
    window = scan.shape().window();
    keyCount = scan.fields(Origin.KEY).size();
    firstValue = (int) columns.stream().filter(c -> c.origin().compareTo(Origin.VALUE) < 0).count();
    endOfValues = firstValue + scan.fields(Origin.VALUE).size();
    keyReader = keyCount == 0 ? null : key.reader(scan.fields(Origin.KEY), 0);
    valueReader = value.reader(scan.fields(Origin.VALUE), firstValue);
  }

  /** Returns whether the record has a key. */
  boolean readKey(ConsumerRecord<byte[], byte[]> record, Row row) {
    byte[] key = record.key();
    if (key == null) {
      row.setNull(0, firstValue);
      return false;
    }
    int length = key.length;
    if (window != null) {
      WindowedKey windowed = WindowedKey.read(key, window);
      length = windowed.keyLength();
      row.setLong(keyCount, windowed.start());
      row.setLong(keyCount + 1, windowed.end());
    }
    return keyReader == null || keyReader.read(key, length, record.headers(), row);
  }

  /** Returns whether the record has a value. */
  boolean readValue(ConsumerRecord<byte[], byte[]> record, Row row) {
    for (int i = endOfValues; i < columns.size(); i++) {
      readMetadata(record, row, i);
    }
    byte[] value = record.value();
    if (value == null) {
      row.setNull(firstValue, endOfValues);
      return false;
    }
    return valueReader.read(value, value.length, record.headers(), row);
  }

  private void readMetadata(ConsumerRecord<byte[], byte[]> record, Row row, int index) {
    Source.Column column = columns.get(index);
    switch (column.origin()) {
      case HEADER -> row.setObject(index, valueOf(record.headers().lastHeader(column.headerKey())));
      case HEADERS ->
          row.setObject(
              index,
              Arrays.stream(record.headers().toArray())
                  .map(header -> Arrays.asList(Text.of(header.key()), valueOf(header)))
                  .toList());
      case ROWPARTITION -> row.setInt(index, record.partition());
      case ROWOFFSET -> row.setLong(index, record.offset());
      default -> row.setNull(index);
    }
  }

  private static @Nullable Blob valueOf(@Nullable Header header) {
    return header == null || header.value() == null ? null : Blob.of(header.value());
  }
}
