package io.ksqlnode.node;

import static java.util.stream.Collectors.toSet;

import io.ksqlnode.settings.Settings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.IsolationLevel;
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
      } catch (ExecutionException e) {
        LOG.debug("Cannot measure lag: {}", Causes.describe(e, settings));
        queries.forEach(query -> query.lag(null));
      }
    }
  }

  private void measureLag() throws ExecutionException, InterruptedException {
    Offsets offsets = new Offsets(admin);
    Set<String> topics =
        queries.stream().flatMap(query -> query.sourceTopics().stream()).collect(toSet());
    Map<TopicPartition, Long> ends = offsets.ends(topics, IsolationLevel.READ_COMMITTED);
    Map<String, Map<TopicPartition, Long>> committed =
        offsets.committed(queries.stream().map(QueryMonitor::applicationId).toList());
    for (QueryMonitor query : queries) {
      Map<TopicPartition, Long> done = committed.getOrDefault(query.applicationId(), Map.of());
      long lag =
          done.entrySet().stream()
              .mapToLong(at -> Math.max(0, ends.getOrDefault(at.getKey(), 0L) - at.getValue()))
              .sum();
      query.lag(done.isEmpty() ? null : lag);
    }
  }
}
