package io.ksqlnode.streams.kafka;

import static io.ksqlnode.local.TestKafka.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ksqlnode.local.TestKafka;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.errors.ProducerFencedException;
import org.junit.jupiter.api.Test;

class UnpackingProducerIT {
  private final TestKafka kafka = TestKafka.shared();
  private final String topic = kafka.newTopic("out", 1);

  @Test
  void nothingCommitsWhileATaskWhoseRecordsWereAbortedRuns() {
    Map<String, Object> config =
        Map.of("bootstrap.servers", kafka.bootstrapServers(), "transactional.id", topic);
    try (UnpackingProducer producer = new UnpackingProducer(config)) {
      producer.initTransactions();
      Outcome first = new Outcome();
      begin(producer, "aborted", first);
      producer.abortTransaction();

      begin(producer, "after a gap", first);
      assertThatThrownBy(producer::commitTransaction).isInstanceOf(ProducerFencedException.class);
      producer.abortTransaction();
      first.taskClosed();

      Outcome second = new Outcome();
      begin(producer, "again", second);
      assertThat(second.isCommitted()).isFalse();
      producer.commitTransaction();

      assertThat(first.isCommitted()).isFalse();
      assertThat(second.isCommitted()).isTrue();
    }
  }

  private void begin(UnpackingProducer producer, String value, Outcome outcome) {
    ProducerRecord<byte[], byte[]> carrier = new ProducerRecord<>(topic, null);
    List<ProducerRecord<byte[], byte[]>> records =
        List.of(new ProducerRecord<>(topic, bytes(value)));
    carrier.headers().add(new Cargo(new UnpackingProducer.Results(records, outcome)));
    producer.beginTransaction();
    TestKafka.get(producer.send(carrier, (metadata, failure) -> {}));
  }
}
