package io.ksqlnode.streams.row;

import io.ksqlnode.codegen.RowPrograms;
import io.ksqlnode.format.Codec;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.Formats;
import io.ksqlnode.format.RowWriter;
import io.ksqlnode.plan.InsertedRow;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.streams.flow.Router;
import io.ksqlnode.type.Row;
import java.util.List;
import java.util.function.Consumer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;

/** Turns rows of a source's shape into records of its topic. An instance serves one thread. */
public final class RecordEncoder {
  private final Source target;
  private final TopicFacts topic;
  private final int keyCount;
  private final RowWriter keyWriter;
  private final RowWriter valueWriter;
  private final TimestampLimits times;

  RecordEncoder(Source target, Codec key, Codec value, TopicFacts topic) {
    this.target = target;
    this.topic = topic;
    keyCount = target.shape().keyCount();
    keyWriter = key.writer(0);
    valueWriter = value.writer(target.shape().firstValue());
    times = new TimestampLimits(topic, target.shape().isTable());
  }

  /** An encoder for rows that no query makes. It registers the target's schemas. */
  public static RecordEncoder prepared(Source target, Formats formats, TopicFacts topic) {
    Codec key = formats.codec(target.key());
    Codec value = formats.codec(target.value());
    key.prepareToWrite();
    value.prepareToWrite();
    return new RecordEncoder(target, key, value, topic);
  }

  /**
   * The record of an INSERT ... VALUES.
   *
   * @param now its timestamp, unless the statement gives one
   * @throws FormatException if an expression fails, or the topic cannot take the row
   */
  public static ProducerRecord<byte[], byte[]> encode(
      InsertedRow inserted, Formats formats, TopicFacts topic, long now) {
    Consumer<String> fail =
        message -> {
          throw new FormatException(message);
        };
    Row row = RowPrograms.evaluate(inserted.values(), fail);
    Expr timestamp = inserted.timestamp();
    Row time = timestamp == null ? Row.of(now) : RowPrograms.evaluate(List.of(timestamp), fail);
    if (!time.isNull(0) && time.getLong(0) < 0) {
      throw new FormatException("the row's timestamp is negative");
    }
    return prepared(inserted.target(), formats, topic)
        .encode(row, false, time.isNull(0) ? now : time.getLong(0), List.of());
  }

  /**
   * A row's record, which has no value if the row is deleted.
   *
   * @throws FormatException if the format or the topic cannot take it
   */
  public ProducerRecord<byte[], byte[]> encode(
      Row row, boolean deleted, long time, List<Header> headers) {
    return withKey(keyWriter.write(row), row, deleted, time, headers);
  }

  /** As {@link #encode}, for a row that passes on the null key of the record that it came from. */
  ProducerRecord<byte[], byte[]> encodeKeyless(
      Row row, boolean deleted, long time, List<Header> headers) {
    return withKey(null, row, deleted, time, headers);
  }

  private ProducerRecord<byte[], byte[]> withKey(
      byte @Nullable [] key, Row row, boolean deleted, long time, List<Header> headers) {
    byte[] value = deleted ? null : valueWriter.write(row);
    Integer partition = null;
    KeyWindow window = target.window();
    if (window != null && key != null) {
      partition = Router.ofKey(key, topic.partitions());
      key = WindowedKey.write(key, window, row.getLong(keyCount), row.getLong(keyCount + 1));
    }
    checkContent(key, value, headers);
    return new ProducerRecord<>(
        target.topic().name(),
        partition,
        times.fit(time),
        key,
        value,
        headers.isEmpty() ? null : headers);
  }

  private void checkContent(byte @Nullable [] key, byte @Nullable [] value, List<Header> headers) {
    long bytes = (key == null ? 0L : key.length) + (value == null ? 0 : value.length);
    if (!headers.isEmpty()) {
      bytes += headers.stream().mapToLong(TopicFacts::bytesOf).sum();
    }
    if (!topic.fits(bytes)) {
      throw new FormatException(
          "a record of " + bytes + " bytes is too large for a limit of " + topic.maxRecordBytes());
    }
    if (key == null && topic.compacted()) {
      throw new FormatException("the topic is compacted, and the row has no key");
    }
  }
}
