package io.ksqlnode.streams.kafka;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.errors.ProducerFencedException;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** A producer to which a task's results come as one record, and which sends them one by one. */
final class UnpackingProducer extends KafkaProducer<byte[], byte[]> {

  /** Those of the tasks that have sent records since the last commit. */
  private final Set<Outcome> outcomes = new HashSet<>();

  private final boolean transactional;

  /** Records that ride through Streams as the {@link Cargo} of another. */
  record Results(List<ProducerRecord<byte[], byte[]>> records, Outcome outcome) {}

  UnpackingProducer(Map<String, Object> config) {
    super(config, new ByteArraySerializer(), new ByteArraySerializer());
    transactional = config.containsKey(ProducerConfig.TRANSACTIONAL_ID_CONFIG);
  }

  /** Streams answers a fenced producer by starting all its tasks again from the last commit. */
  @Override
  public void commitTransaction() {
    if (outcomes.stream().anyMatch(Outcome::isMissed)) {
      throw new ProducerFencedException("a task has gone on after its records were aborted");
    }
    super.commitTransaction();
    outcomes.forEach(Outcome::committed);
    outcomes.clear();
  }

  @Override
  public void abortTransaction() {
    outcomes.forEach(Outcome::aborted);
    super.abortTransaction();
  }

  /** Streams hears of every failure, and of the last record's success. */
  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // Failures reach the callback.
  public Future<RecordMetadata> send(ProducerRecord<byte[], byte[]> record, Callback callback) {
    if (!(Cargo.in(record.headers()) instanceof Results results)) {
      return super.send(record, callback);
    }
    if (transactional) {
      results.outcome().sent();
      outcomes.add(results.outcome());
    }
    Callback failures =
        (metadata, exception) -> {
          if (exception != null) {
            callback.onCompletion(metadata, exception);
          }
        };
    List<ProducerRecord<byte[], byte[]>> records = results.records();
    int last = records.size() - 1;
    for (int i = 0; i < last; i++) {
      super.send(records.get(i), failures);
    }
    return super.send(records.get(last), callback);
  }
}
