package io.ksqlnode.node;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.ksqlnode.deploy.cluster.TopicReader;
import io.ksqlnode.format.Codec;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.RowReader;
import io.ksqlnode.format.json.JsonTrees;
import io.ksqlnode.plan.Source;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Span;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A table's committed rows on the heap, with the key's partition brought up to date at each
 * look-up. The topic has them all, while a node's stores have only its own partitions, and rows not
 * yet committed.
 */
final class TableRows implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(TableRows.class);
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private final Source table;
  private final Codec keyCodec;
  private final Codec valueCodec;
  private final RowReader keyReader;
  private final RowReader valueReader;
  private final KeyPlacement placement;
  private final TopicReader reader;
  private final Map<Integer, Partition> partitions = new HashMap<>();

  private static final class Partition {
    /** The values by key, both as they are written in JSON. */
    final Map<ObjectNode, ObjectNode> rows = new HashMap<>();

    long position;
  }

  TableRows(Source table, Compilation compilation) {
    this.table = table;
    keyCodec = compilation.formats().codec(table.key());
    valueCodec = compilation.formats().codec(table.value());
    keyReader = keyCodec.reader(table.key().fields(), 0);
    valueReader = valueCodec.reader(table.value().fields(), 0);
    placement = new KeyPlacement(table, compilation);
    reader = new TopicReader(compilation.settings());
  }

  synchronized Optional<Map<String, @Nullable Object>> lookup(List<Object> keyValues) {
    Row keyRow = key(keyValues);
    ObjectNode key = JsonTrees.toTree(table.key().fields(), keyRow, 0);
    return candidates(keyRow).stream()
        .flatMap(partition -> Stream.ofNullable(readToEnd(partition).get(key)))
        .findFirst()
        .map(
            value ->
                MAPPER.convertValue(
                    key.setAll(value), new TypeReference<Map<String, @Nullable Object>>() {}));
  }

  @Override
  public synchronized void close() {
    reader.close();
  }

  private Row key(List<Object> values) {
    List<Field> columns = table.key().fields();
    if (values.size() != columns.size()) {
      throw wrongKey(values.size() + " values were given");
    }
    Row key = new Row(columns.size());
    try {
      for (int i = 0; i < columns.size(); i++) {
        key.set(i, JsonTrees.toValue(columns.get(i).type(), MAPPER.valueToTree(values.get(i))));
      }
    } catch (FormatException e) {
      throw wrongKey(String.valueOf(e.getMessage()));
    }
    return key;
  }

  private DiagnosticException wrongKey(String why) {
    String message = "this is no key of " + table.name() + ": " + why;
    return Diagnostic.error("invalid-key", message, Span.NONE)
        .withHint("its key columns are " + table.key().fields())
        .exception();
  }

  /** The partitions that may hold a key, the likeliest first. */
  private List<Integer> candidates(Row key) {
    int count = reader.partitionCount(table.topic().name());
    OptionalInt likely = count == 0 ? OptionalInt.empty() : placement.partition(key, count);
    IntStream others = IntStream.range(0, likely.isPresent() && placement.isCertain() ? 0 : count);
    return IntStream.concat(likely.stream(), others).distinct().boxed().toList();
  }

  /** After a failure the next look-up reads the same records again, which does no harm. */
  private Map<ObjectNode, ObjectNode> readToEnd(int number) {
    Partition known = partitions.computeIfAbsent(number, first -> new Partition());
    TopicPartition partition = new TopicPartition(table.topic().name(), number);
    long end = reader.stableEnd(partition);
    reader.read(
        partition,
        known.position,
        end,
        record -> {
          apply(record, known.rows);
          return true;
        });
    known.position = end;
    return known.rows;
  }

  private void apply(ConsumerRecord<byte[], byte[]> record, Map<ObjectNode, ObjectNode> rows) {
    try {
      ObjectNode key = read(keyCodec, keyReader, table.key().fields(), record.key(), record);
      ObjectNode value =
          read(valueCodec, valueReader, table.value().fields(), record.value(), record);
      if (key != null) {
        rows.compute(key, (same, old) -> value);
      }
    } catch (FormatException unreadable) {
      LOG.debug("A look-up skips offset {} of {}, as queries do", record.offset(), record.topic());
    }
  }

  private static @Nullable ObjectNode read(
      Codec codec,
      RowReader reader,
      List<Field> columns,
      byte @Nullable [] bytes,
      ConsumerRecord<byte[], byte[]> record) {
    if (bytes == null) {
      return null;
    }
    codec.prefetch(bytes, record.headers());
    Row row = new Row(columns.size());
    return reader.read(bytes, bytes.length, record.headers(), row)
        ? JsonTrees.toTree(columns, row, 0)
        : null;
  }
}
