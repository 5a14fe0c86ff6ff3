package io.ksqlnode.node;

import io.ksqlnode.deploy.ConnectorStatus;
import io.ksqlnode.deploy.Directive;
import io.ksqlnode.deploy.NotYetException;
import io.ksqlnode.format.Formats;
import io.ksqlnode.format.registry.SchemaRegistry;
import io.ksqlnode.plan.Program;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.streams.Names;
import io.ksqlnode.streams.row.TopicFacts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.TopicPartition;

/** Creates topics and seeds offsets. It keeps no record. */
final class Deployment {
  private final Directive run;

  private Deployment(Directive run) {
    this.run = run;
  }

  static Deployment apply(
      Settings settings, Program program, Formats formats, SchemaRegistry registry, Admin admin)
      throws ExecutionException, InterruptedException {
    Set<String> existing = admin.listTopics().names().get();
    Map<String, TopicFacts> facts = new HashMap<>();
    String service = settings.get(Keys.SERVICE_ID);
    for (Source source : program.sources()) {
      Integer partitions = source.topic().partitions();
      for (Query query : program.queries()) {
        TopicFacts first = facts.get(query.sources().get(0).topic().name());
        if (partitions == null && first != null && query.sink().name().equals(source.name())) {
          partitions = first.partitions();
        }
      }
      if (!facts.containsKey(source.topic().name())) {
        facts.put(
            source.topic().name(),
            ensure(admin, existing, source.topic().name(), partitions, source.topic().configs()));
      }
    }
    facts.put(
        Names.deadLetterTopic(service),
        ensure(admin, existing, Names.deadLetterTopic(service), 1, Map.of()));
    for (Query query : program.queries()) {
      String group = Names.applicationId(service, query.id(), query.revision());
      if (admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata().get().isEmpty()) {
        Map<TopicPartition, OffsetAndMetadata> seeds = new HashMap<>();
        new Offsets(admin)
            .ends(
                query.sources().stream().map(s -> s.topic().name()).toList(),
                IsolationLevel.READ_UNCOMMITTED)
            .keySet()
            .forEach(p -> seeds.put(p, new OffsetAndMetadata(0)));
        admin.alterConsumerGroupOffsets(group, seeds).all().get();
      }
    }
    return new Deployment(new Directive.Run(facts, Map.of()));
  }

  private static TopicFacts ensure(
      Admin admin,
      Set<String> existing,
      String name,
      @org.jspecify.annotations.Nullable Integer partitions,
      Map<String, String> configs)
      throws ExecutionException, InterruptedException {
    if (!existing.contains(name)) {
      if (partitions == null) {
        throw new NotYetException("the topic " + name + " does not exist");
      }
      admin
          .createTopics(
              List.of(
                  new NewTopic(name, Optional.of(partitions), Optional.empty()).configs(configs)))
          .all()
          .get();
      return TopicFacts.of(partitions);
    }
    return TopicFacts.of(
        Objects.requireNonNull(admin.describeTopics(List.of(name)).allTopicNames().get().get(name))
            .partitions()
            .size());
  }

  Directive directive(Query query) {
    return run;
  }

  List<ConnectorStatus> connectors() {
    return List.of();
  }

  void close() {}
}
