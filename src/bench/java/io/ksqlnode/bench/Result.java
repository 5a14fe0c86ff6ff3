package io.ksqlnode.bench;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/**
 * What the `result` topic holds so far, read committed: all rows of a stream, the last per key of a
 * table.
 */
final class Result {
  private static final JsonFactory JSON = new JsonFactory();
  private static final Set<String> DOUBLES =
      Set.of("gross", "km", "top", "price", "lat", "GROSS", "KM", "TOP", "PRICE", "LAT");

  /** Per partition, the offset after the last record read. */
  final long[] ends = new long[Topics.PARTITIONS];

  long records;

  private final String bootstrap;
  private final Workload workload;
  private final boolean countOnly;
  private final Map<String, Digest> table = new HashMap<>();
  private Digest stream = Digest.EMPTY;

  Result(String bootstrap, Workload workload, boolean countOnly) {
    this.bootstrap = bootstrap;
    this.workload = workload;
    this.countOnly = countOnly;
  }

  Digest digest() {
    return table.values().stream().reduce(stream, Digest::plus);
  }

  void readUpTo(long[] limits) {
    Map<String, Object> config =
        Map.of(
            "bootstrap.servers",
            bootstrap,
            "isolation.level",
            "read_committed",
            "max.poll.records",
            10_000,
            "receive.buffer.bytes",
            -1,
            "fetch.max.wait.ms",
            10);
    try (var consumer =
        new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
      List<TopicPartition> partitions = Topics.partitions("result");
      consumer.assign(partitions);
      partitions.forEach(p -> consumer.seek(p, ends[p.partition()]));
      long deadline = System.nanoTime() + Duration.ofSeconds(60).toNanos();
      while (partitions.stream().anyMatch(p -> consumer.position(p) < limits[p.partition()])) {
        if (System.nanoTime() > deadline) {
          throw new IllegalStateException("could not read the result in 60 s");
        }
        consumer.poll(Duration.ofMillis(50)).forEach(this::add);
      }
    }
  }

  private void add(ConsumerRecord<byte[], byte[]> record) {
    ends[record.partition()] = record.offset() + 1;
    records++;
    if (countOnly) {
      return;
    }
    String key = workload.key(record.key());
    if (!workload.table) {
      stream = stream.plus(row(key, record.value()));
    } else if (record.value() == null) {
      table.remove(key);
    } else {
      table.put(key, row(key, record.value()));
    }
  }

  private static Digest row(String key, byte[] value) {
    List<Object> fields = new ArrayList<>();
    try (JsonParser json = JSON.createParser(value == null ? new byte[0] : value)) {
      json.nextToken();
      for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
        JsonToken token = json.nextToken();
        fields.add(name);
        if (token.isNumeric() && DOUBLES.contains(name)) {
          fields.add(json.getDoubleValue());
        } else if (token == JsonToken.START_ARRAY) {
          List<Long> numbers = new ArrayList<>();
          while (json.nextToken() != JsonToken.END_ARRAY) {
            numbers.add(json.getLongValue());
          }
          fields.add(numbers);
        } else {
          fields.add(token == JsonToken.VALUE_NUMBER_INT ? json.getNumberValue() : json.getText());
        }
      }
    } catch (IOException notJson) {
      return Digest.row(key, "<not JSON>", 0);
    }
    return Digest.row(key, fields.toArray());
  }
}
