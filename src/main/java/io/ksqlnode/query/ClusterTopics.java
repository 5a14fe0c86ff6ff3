package io.ksqlnode.query;

import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.deploy.cluster.Topics;
import io.ksqlnode.node.Broker;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.Suggestions;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.internals.Topic;
import org.jspecify.annotations.Nullable;

/** The cluster's topics. It connects when it is first asked, since many answers need no broker. */
final class ClusterTopics implements AutoCloseable {
  private final Settings settings;
  private @Nullable Admin admin;

  ClusterTopics(Settings settings) {
    this.settings = settings;
  }

  /**
   * A topic that must exist.
   *
   * @param hint for the error if it does not; if null, the nearest name
   */
  TopicState require(String name, Span span, @Nullable String hint) throws InterruptedException {
    Optional<TopicState> found =
        Topic.isValid(name) ? describe(List.of(name)).stream().findFirst() : Optional.empty();
    if (found.isEmpty()) {
      throw Diagnostic.error("unknown-topic", "there is no topic " + name, span)
          .withHint(hint == null ? Suggestions.didYouMean(name, names()) : hint)
          .exception();
    }
    return found.get();
  }

  /** Those of the topics that exist, by name. */
  Collection<TopicState> describe(Collection<String> names) throws InterruptedException {
    return new TreeMap<>(new Topics(admin()).describe(names)).values();
  }

  Set<String> names() throws InterruptedException {
    return new Topics(admin()).names();
  }

  /** At least as many as each topic has records: transactions and compaction leave gaps. */
  Map<String, Long> offsets(Collection<TopicState> states) throws InterruptedException {
    Topics topics = new Topics(admin());
    Map<String, Long> counts = new HashMap<>();
    topics.starts(states).forEach((each, start) -> counts.merge(each.topic(), -start, Long::sum));
    topics.ends(states).forEach((each, end) -> counts.merge(each.topic(), end, Long::sum));
    return counts;
  }

  @Override
  public void close() {
    if (admin != null) {
      admin.close(Duration.ZERO);
    }
  }

  private Admin admin() throws InterruptedException {
    if (admin == null) {
      admin = Broker.await(settings);
    }
    return admin;
  }
}
