package io.ksqlnode.node;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.ksqlnode.format.Codec;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.RowReader;
import io.ksqlnode.format.UnavailableException;
import io.ksqlnode.format.json.JsonTrees;
import io.ksqlnode.plan.Source;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Span;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A table's committed rows on the heap, brought up to date from its topic at each look-up. The
 * topic has them all, while a node's stores have only its own partitions, and rows not yet
 * committed.
 */
final class TableRows implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(TableRows.class);
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final Duration POLL = Duration.ofMillis(100);
  private static final Duration LONGEST_SILENCE = Duration.ofMinutes(1);

  private final Source table;
  private final Codec keyCodec;
  private final Codec valueCodec;
  private final RowReader keyReader;
  private final RowReader valueReader;
  private final Consumer<byte[], byte[]> consumer;

  /** The values by key, both as they are written in JSON. */
  private final Map<ObjectNode, ObjectNode> rows = new HashMap<>();

  TableRows(Source table, Compilation compilation) {
    this.table = table;
    keyCodec = compilation.formats().codec(table.key());
    valueCodec = compilation.formats().codec(table.value());
    keyReader = keyCodec.reader(table.key().fields(), 0);
    valueReader = valueCodec.reader(table.value().fields(), 0);
    consumer = Broker.reader(compilation.settings());
  }

  synchronized Optional<Map<String, @Nullable Object>> lookup(List<Object> keyValues) {
    ObjectNode key = key(keyValues);
    readToEnd();
    return Optional.ofNullable(rows.get(key))
        .map(
            value ->
                MAPPER.convertValue(
                    key.setAll(value), new TypeReference<Map<String, @Nullable Object>>() {}));
  }

  @Override
  public synchronized void close() {
    consumer.close();
  }

  private ObjectNode key(List<Object> values) {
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
    return JsonTrees.toTree(columns, key, 0);
  }

  private DiagnosticException wrongKey(String why) {
    String message = "this is no key of " + table.name() + ": " + why;
    return Diagnostic.error("invalid-key", message, Span.NONE)
        .withHint("its key columns are " + table.key().fields())
        .exception();
  }

  private void readToEnd() {
    String topic = table.topic().name();
    List<TopicPartition> partitions =
        consumer.partitionsFor(topic).stream()
            .map(partition -> new TopicPartition(topic, partition.partition()))
            .toList();
    consumer.assign(partitions);
    Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
    Instant lastRecord = Instant.now();
    while (ends.entrySet().stream()
        .anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
      if (readSome()) {
        lastRecord = Instant.now();
      } else if (Instant.now().isAfter(lastRecord.plus(LONGEST_SILENCE))) {
        throw new TimeoutException("the broker does not serve the topic " + topic);
      }
    }
  }

  private boolean readSome() {
    ConsumerRecords<byte[], byte[]> batch = consumer.poll(POLL);
    try {
      batch.forEach(this::apply);
    } catch (UnavailableException outage) {
      // The next look-up reads the batch again, which does no harm.
      batch.partitions().forEach(each -> consumer.seek(each, batch.records(each).get(0).offset()));
      throw outage;
    }
    return !batch.isEmpty();
  }

  private void apply(ConsumerRecord<byte[], byte[]> record) {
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
