package io.ksqlnode.streams.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.local.TestKafka;
import io.ksqlnode.node.Compilation;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.streams.Dataflow;
import io.ksqlnode.streams.Environment;
import io.ksqlnode.streams.Names;
import io.ksqlnode.streams.row.TopicFacts;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.admin.TransactionListing;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/** One query on the shared broker, with no node around it. */
final class Running implements AutoCloseable {
  private final TestKafka kafka = TestKafka.shared();
  private final Query query;
  private final Dataflow dataflow;
  private final Applications applications;
  private final String deadLetterTopic;
  private Application application;

  Running(String sql, Settings settings) {
    QueryFiles files = new QueryFiles(List.of(), List.of(new SourceFile("q.sql", sql)), Map.of());
    Compilation compilation = Compilation.of(settings, files);
    String service = settings.get(Keys.SERVICE_ID);
    query = compilation.program().queries().get(0);
    deadLetterTopic = Names.deadLetterTopic(service);
    kafka.createTopic(deadLetterTopic, 1);
    dataflow = Dataflow.of(query, new Environment(service, compilation.formats(), this::facts));
    applications = new Applications(settings, 1, kafka.admin());
  }

  Running seeded() {
    Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
    for (Source source : query.sources()) {
      String topic = source.topic().name();
      for (int partition = 0; partition < facts(topic).partitions(); partition++) {
        offsets.put(new TopicPartition(topic, partition), new OffsetAndMetadata(0));
      }
    }
    TestKafka.get(kafka.admin().alterConsumerGroupOffsets(dataflow.applicationId(), offsets).all());
    return this;
  }

  Running start() {
    application = applications.open(dataflow, query.settings(), new Controls(Set.of(), () -> {}));
    application.start();
    return this;
  }

  void stop() {
    assertThat(application.close(Duration.ofSeconds(30))).isTrue();
  }

  Application application() {
    return application;
  }

  List<ConsumerRecord<byte[], byte[]>> deadLetters() {
    return kafka.records(deadLetterTopic);
  }

  /** Aborts its open transactions behind its back, and says whether there were any. */
  boolean abort() {
    List<String> open =
        TestKafka.get(kafka.admin().listTransactions().all()).stream()
            .filter(
                listing ->
                    listing.state() == org.apache.kafka.clients.admin.TransactionState.ONGOING)
            .map(TransactionListing::transactionalId)
            .filter(id -> id.startsWith(dataflow.applicationId()))
            .toList();
    TestKafka.get(kafka.admin().fenceProducers(open).all());
    return !open.isEmpty();
  }

  private TopicFacts facts(String topic) {
    var described = TestKafka.get(kafka.admin().describeTopics(List.of(topic)).allTopicNames());
    return TopicFacts.of(described.get(topic).partitions().size());
  }

  @Override
  public void close() {
    stop();
    applications.close();
  }
}
