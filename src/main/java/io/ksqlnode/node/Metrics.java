package io.ksqlnode.node;

import io.ksqlnode.deploy.RebuildProgress;
import io.ksqlnode.deploy.connect.ConnectorStatus;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.core.instrument.config.MeterFilter;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A status as Prometheus text, so that /metrics and /status cannot disagree. */
final class Metrics implements AutoCloseable {
  private static final String PREFIX = "ksql.node.";

  private record Series(String name, Tags tags) {}

  private final Map<Series, Double> values = new HashMap<>();

  /** Made at the first scrape, to keep Micrometer out of the node's start-up. */
  private @Nullable PrometheusMeterRegistry registry;

  synchronized String scrape(NodeStatus node) {
    values.replaceAll((series, old) -> Double.NaN);
    Tags info =
        Tags.of("service_id", node.service())
            .and("version", node.version())
            .and("label", node.label())
            .and("files_hash", node.filesHash());
    gauge("info", info, 1, "Always 1. The labels say what this node runs");
    gauge("ready", Tags.empty(), node.ready() ? 1 : 0, "1 if /readyz answers 200");
    node.queries().forEach(this::query);
    for (ConnectorStatus connector : node.connectors()) {
      gauge(
          "connector.running",
          Tags.of("connector", connector.name()),
          connector.state().equals("RUNNING") ? 1 : 0,
          "1 if the connector and its tasks are running");
    }
    return registry().scrape();
  }

  @Override
  public synchronized void close() {
    if (registry != null) {
      registry.close();
    }
  }

  private void query(QueryStatus query) {
    Tags id = Tags.of("query", query.id());
    for (QueryState state : QueryState.values()) {
      int now = query.state() == state ? 1 : 0;
      gauge("query.state", id.and("state", state.name()), now, "1 for the query's state");
    }
    gauge("query.revision", id, query.revision(), "The REVISION in this node's files");
    counter("query.records.in", id, query.recordsIn(), "Records read from source topics");
    counter("query.records.out", id, query.recordsOut(), "Records written to the sink topic");
    counter("query.restarts", id, query.restarts(), "Starts that followed a failure");
    query
        .deadLetters()
        .forEach(
            (reason, count) ->
                counter(
                    "query.dead.letters", id.and("reason", reason), count, "Dead letters written"));
    gauge(
        "query.restore.remaining.records",
        id,
        query.restoreRemaining(),
        "Changelog records yet to be restored");
    RebuildProgress rebuild = query.rebuild();
    gauge("query.rebuilding", id, rebuild == null ? 0 : 1, "1 until a higher REVISION is done");
    gauge(
        "query.rebuild.remaining.records",
        id,
        rebuild == null ? 0 : rebuild.remainingRecords(),
        "Source records that a rebuild has yet to read");
    gauge("query.state.bytes", id, query.stateBytes(), "Size of the local state on disk");
    if (query.lag() != null) {
      gauge("query.lag.records", id, query.lag(), "Records that the service has yet to commit");
    }
    if (query.eventTimeDelayMs() != null) {
      double seconds = query.eventTimeDelayMs() / 1000.0;
      gauge("query.event.time.delay.seconds", id, seconds, "Age of the newest event time read");
    }
  }

  private void gauge(String name, Tags tags, Number value, String help) {
    Series series = new Series(name, tags);
    if (values.put(series, value.doubleValue()) == null) {
      Gauge.builder(PREFIX + name, values, all -> all.getOrDefault(series, Double.NaN))
          .tags(tags)
          .description(help)
          .register(registry());
    }
  }

  private void counter(String name, Tags tags, Number value, String help) {
    Series series = new Series(name, tags);
    if (values.put(series, value.doubleValue()) == null) {
      FunctionCounter.builder(PREFIX + name, values, all -> all.getOrDefault(series, Double.NaN))
          .tags(tags)
          .description(help)
          .register(registry());
    }
  }

  private PrometheusMeterRegistry registry() {
    if (registry == null) {
      registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
      bindJvm(registry);
    }
    return registry;
  }

  private static void bindJvm(MeterRegistry registry) {
    // Prometheus keeps the suffix _count for histograms, and takes no nanoseconds.
    registry.config().meterFilter(MeterFilter.deny(Metrics::breaksNamingRules));
    new JvmMemoryMetrics().bindTo(registry);
    new JvmThreadMetrics().bindTo(registry);
    new ProcessorMetrics().bindTo(registry);
    new FileDescriptorMetrics().bindTo(registry);
    new UptimeMetrics().bindTo(registry);
    for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
      FunctionCounter.builder("jvm.gc.time.seconds", collector, gc -> gc.getCollectionTime() / 1e3)
          .tag("gc", collector.getName())
          .description("Time spent collecting garbage")
          .register(registry);
    }
  }

  private static boolean breaksNamingRules(Meter.Id id) {
    return id.getName().endsWith(".count") || "ns".equals(id.getBaseUnit());
  }
}
