package io.ksqlnode.node;

import io.ksqlnode.deploy.Planned;
import io.ksqlnode.deploy.RebuildProgress;
import io.ksqlnode.plan.Query;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Secrets;
import io.ksqlnode.streams.Names;
import io.ksqlnode.streams.QueryCounters;
import io.ksqlnode.streams.flow.Reason;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one query on this node. Its supervisor writes it, and any thread may read it.
 */
final class QueryMonitor {
  private final Query query;
  private final String applicationId;
  private final Secrets secrets;
  private final QueryCounters counters = new QueryCounters();
  private final Traffic traffic = new Traffic(sample());

  private QueryState state = QueryState.WAITING;
  private Instant since = Instant.now();
  private boolean ready;
  private @Nullable String reason;
  private @Nullable String lastError;
  private long restarts;
  private long restoreRemaining;
  private long stateBytes;
  private @Nullable Long lag;
  private @Nullable RebuildProgress rebuild;

  QueryMonitor(Query query) {
    this.query = query;
    secrets = query.settings().secrets();
    applicationId =
        Names.applicationId(query.settings().get(Keys.SERVICE_ID), query.id(), query.revision());
  }

  Query query() {
    return query;
  }

  String applicationId() {
    return applicationId;
  }

  QueryCounters counters() {
    return counters;
  }

  List<String> sourceTopics() {
    return Planned.sourceTopics(query);
  }

  String sinkTopic() {
    return query.sink().topic().name();
  }

  synchronized QueryState state() {
    return state;
  }

  /** How long it has been in this state: no time if it is in another. */
  synchronized Duration timeIn(QueryState asked) {
    return state == asked ? Duration.between(since, Instant.now()) : Duration.ZERO;
  }

  synchronized void enter(QueryState newState, boolean isReady, @Nullable String why) {
    if (newState != state) {
      since = Instant.now();
    }
    state = newState;
    ready = isReady;
    reason = why == null ? null : secrets.redact(why);
    if (newState == QueryState.FAILED) {
      lastError = reason;
    }
    traffic.add(sample());
  }

  synchronized void countRestart() {
    restarts++;
  }

  synchronized void restoreRemaining(long records) {
    restoreRemaining = records;
  }

  synchronized void rebuild(@Nullable RebuildProgress progress) {
    rebuild = progress;
  }

  synchronized void stateBytes(long bytes) {
    stateBytes = bytes;
  }

  synchronized void lag(@Nullable Long records) {
    lag = records;
  }

  synchronized QueryStatus status() {
    Traffic.Sample now = sample();
    String lastDeadLetter = counters.lastDeadLetter().map(secrets::redact).orElse(null);
    OptionalLong eventTime = counters.newestEventTime();
    return new QueryStatus(
        query.id(),
        state,
        ready,
        reason,
        traffic.isMostlyBad(now) ? "most records become dead letters; " + lastDeadLetter : null,
        query.revision(),
        applicationId,
        sourceTopics(),
        sinkTopic(),
        now.in(),
        now.out(),
        traffic.rate(now, Traffic.Sample::in),
        traffic.rate(now, Traffic.Sample::out),
        lag,
        eventTime.isEmpty()
            ? null
            : Math.max(0, System.currentTimeMillis() - eventTime.getAsLong()),
        deadLetters(),
        lastDeadLetter,
        restarts,
        lastError,
        restoreRemaining,
        rebuild,
        stateBytes,
        query.statement().span().toString(),
        secrets.redact(query.statement().span().text()));
  }

  private Map<String, Long> deadLetters() {
    Map<String, Long> counts = new LinkedHashMap<>();
    for (Reason why : Reason.values()) {
      counts.put(why.toString(), counters.deadLetters(why));
    }
    return counts;
  }

  private Traffic.Sample sample() {
    long deadLetters = Arrays.stream(Reason.values()).mapToLong(counters::deadLetters).sum();
    return new Traffic.Sample(
        System.nanoTime(), counters.recordsIn(), counters.recordsOut(), deadLetters);
  }
}
