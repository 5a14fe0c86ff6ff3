package io.ksqlnode.node;

import static java.util.stream.Collectors.toSet;

import io.ksqlnode.deploy.cluster.Groups;
import io.ksqlnode.deploy.cluster.Topics;
import io.ksqlnode.settings.Settings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps asking whether the broker answers, and how far behind each query is. */
final class ClusterWatch {
  private static final Logger LOG = LoggerFactory.getLogger(ClusterWatch.class);
  private static final Duration PERIOD = Duration.ofSeconds(2);

  private final Settings settings;
  private final Admin admin;
  private final List<QueryMonitor> queries;
  private volatile @Nullable String outage;

  ClusterWatch(Settings settings, Admin admin, List<QueryMonitor> queries) {
    this.settings = settings;
    this.admin = admin;
    this.queries = queries;
  }

  /** Why the broker cannot be used, if it cannot. */
  @Nullable String outage() {
    return outage;
  }

  /** Runs until it is interrupted. */
  void watchBroker() throws InterruptedException {
    while (true) {
      Thread.sleep(PERIOD.toMillis());
      String before = outage;
      try {
        Broker.requireAnswer(admin, settings);
        outage = null;
        if (before != null) {
          LOG.info("Kafka answers again");
        }
      } catch (RuntimeException e) {
        outage = Causes.describe(e, settings);
        if (before == null) {
          LOG.warn("Waiting: {}", outage);
        }
      }
    }
  }

  /** Runs until it is interrupted. It has its own thread, since in an outage a call takes long. */
  void watchLag() throws InterruptedException {
    while (true) {
      Thread.sleep(PERIOD.toMillis());
      try {
        measureLag();
      } catch (KafkaException e) {
        LOG.debug("Cannot measure lag: {}", Causes.describe(e, settings));
        queries.forEach(query -> query.lag(null));
      }
    }
  }

  private void measureLag() {
    Topics topics = new Topics(admin);
    Set<String> sources =
        queries.stream().flatMap(query -> query.sourceTopics().stream()).collect(toSet());
    Map<TopicPartition, Long> ends = topics.stableEnds(topics.describe(sources).values());
    Map<String, Groups.Committed> committed =
        new Groups(admin).offsets(queries.stream().map(QueryMonitor::applicationId).toList());
    for (QueryMonitor query : queries) {
      Map<TopicPartition, Long> done =
          committed.getOrDefault(query.applicationId(), Groups.Committed.NONE).offsets();
      long lag =
          done.entrySet().stream()
              .mapToLong(at -> Math.max(0, ends.getOrDefault(at.getKey(), 0L) - at.getValue()))
              .sum();
      query.lag(done.isEmpty() ? null : lag);
    }
  }
}
