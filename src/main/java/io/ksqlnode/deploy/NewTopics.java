package io.ksqlnode.deploy;

import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.deploy.record.RecordTopic;
import io.ksqlnode.plan.Program;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.tree.Statement;
import io.ksqlnode.streams.Names;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.NewTopic;
import org.jspecify.annotations.Nullable;

/** The topics that a program has yet to create. Those that it cannot create, it waits for. */
public final class NewTopics {
  private final Map<String, TopicState> existing;
  private final Map<String, NewTopic> wanted = new LinkedHashMap<>();

  NewTopics(Planned planned, Map<String, TopicState> existing) {
    this.existing = existing;
    Settings settings = planned.settings();
    Program program = planned.program();
    Optional<Short> replicas = settings.get(Keys.INTERNAL_REPLICAS).map(Integer::shortValue);
    add(RecordTopic.specification(settings));
    add(new NewTopic(Names.deadLetterTopic(planned.service()), Optional.of(1), replicas));
    for (Source source : program.sources()) {
      Integer partitions = source.topic().partitions();
      if (partitions != null && partitions(source.topic().name()).isEmpty()) {
        add(specification(source.topic(), partitions));
      }
    }
    for (Query query : program.queries()) {
      if (query.statement() instanceof Statement.CreateAs) {
        // The query, and not a source that is declared over its topic, says how that is kept.
        Source.Topic sink = query.sink().topic();
        partitions(sink.name())
            .or(() -> partitions(query.sources().get(0).topic().name()))
            .ifPresent(partitions -> add(specification(sink, partitions)));
      }
    }
  }

  Collection<NewTopic> all() {
    return wanted.values();
  }

  /** How many partitions a topic has, or will have. Empty for one that is waited for. */
  Optional<Integer> partitions(String topic) {
    return Optional.ofNullable(existing.get(topic))
        .map(TopicState::partitionCount)
        .or(() -> Optional.ofNullable(wanted.get(topic)).map(NewTopic::numPartitions));
  }

  private void add(NewTopic topic) {
    if (!existing.containsKey(topic.name())) {
      wanted.put(topic.name(), topic);
    }
  }

  /** How a declared topic is created. With no partitions given, it has the broker's number. */
  public static NewTopic specification(Source.Topic topic, @Nullable Integer partitions) {
    Optional<Short> replicas = Optional.ofNullable(topic.replicas()).map(Integer::shortValue);
    return new NewTopic(topic.name(), Optional.ofNullable(partitions), replicas)
        .configs(topic.configs());
  }
}
