package io.ksqlnode.bench;

import static io.ksqlnode.bench.PeerSerdes.json;

import io.ksqlnode.bench.PeerSerdes.Event;
import java.io.IOException;
import java.io.Reader;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.kstream.Consumed;
import org.apache.kafka.streams.kstream.EmitStrategy;
import org.apache.kafka.streams.kstream.Grouped;
import org.apache.kafka.streams.kstream.JoinWindows;
import org.apache.kafka.streams.kstream.KStream;
import org.apache.kafka.streams.kstream.KTable;
import org.apache.kafka.streams.kstream.Materialized;
import org.apache.kafka.streams.kstream.Produced;
import org.apache.kafka.streams.kstream.SessionWindows;
import org.apache.kafka.streams.kstream.StreamJoined;
import org.apache.kafka.streams.kstream.TimeWindowedKStream;
import org.apache.kafka.streams.kstream.TimeWindows;
import org.apache.kafka.streams.kstream.WindowedSerdes;

/**
 * The workloads as a competent engineer would write them in the DSL: only the needed columns
 * shuffled or stored, default RocksDB stores and record cache. Arguments: WORKLOAD INPUT
 * PROPERTIES.
 */
public final class StreamsEngine {
  private static final Serde<String> KEY = Serdes.String();
  private static final Duration GRACE = Duration.ofHours(24); // As KSQL without GRACE PERIOD.
  private static final Pattern BROWSER = Pattern.compile("[)] ([A-Za-z]+)/");
  private static final BigDecimal TAX = new BigDecimal("1.19");
  private static final DateTimeFormatter SEEN =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss").withZone(ZoneOffset.UTC);

  private final StreamsBuilder builder = new StreamsBuilder();
  private final KStream<String, Event> clicks;

  record User(String name, String level, String country) {}

  record Failure(long eventId, String page, int status) {}

  record Shaped(long eventId, String verb, String place, double gross, String outcome, double km) {}

  record Enriched(long eventId, String page, String name, String country) {}

  record Totals(long n, long total, double top, String lastPage) {}

  record Sum(long n, long total) {}

  record Count(long n) {}

  record Purchase(long eventId, double price) {}

  record Pair(long clickId, long purchaseId, double price) {}

  record Texts(long eventId, String path, String seen, String browser, double lat, String taxed) {}

  record Octet(long eventId, String octet) {}

  record Collected(List<Long> largest, List<Integer> statuses) {}

  record Named(long eventId, String name) {}

  private StreamsEngine(Input input) {
    clicks =
        builder.stream(
            "clicks",
            Consumed.with(KEY, PeerSerdes.clicks(input))
                .withTimestampExtractor((record, partitionTime) -> ((Event) record.value()).ts));
  }

  public static void main(String[] args) throws IOException {
    Workload workload = Workload.named(args[0]);
    for (int part = 0; part < (workload == Workload.TWENTY ? 20 : 1); part++) {
      StreamsEngine engine = new StreamsEngine(Input.named(args[1]));
      engine.define(workload, part);
      start(engine.builder.build(), args[2], "-" + part);
    }
  }

  static void start(Topology topology, String propertiesFile, String idSuffix) throws IOException {
    Properties properties = new Properties();
    try (Reader reader = Files.newBufferedReader(Path.of(propertiesFile))) {
      properties.load(reader);
    }
    properties.put("application.id", properties.get("application.id") + idSuffix);
    new KafkaStreams(topology, properties).start();
  }

  private void define(Workload workload, int part) {
    switch (workload) {
      case FILTER -> write(brief(clicks.filter((k, c) -> c.status >= 400)), Failure.class);
      case TWENTY ->
          write(
              brief(clicks.filter((k, c) -> c.status >= 400 && c.eventId % 20 == part)),
              Failure.class);
      case TRANSFORM -> write(clicks.mapValues(StreamsEngine::shaped), Shaped.class);
      case ENRICH -> enrich();
      case TOTALS -> totals();
      case TUMBLING ->
          regrouped(c -> c.page, TimeWindows.ofSizeAndGrace(Duration.ofMinutes(1), GRACE));
      case HOPPING ->
          regrouped(
              c -> c.region,
              TimeWindows.ofSizeAndGrace(Duration.ofSeconds(20), GRACE)
                  .advanceBy(Duration.ofSeconds(5)));
      case FINAL -> closedWindows();
      case SESSION -> sessions();
      case PAIRS -> pairs();
      case FUNCTIONS -> write(clicks.mapValues(StreamsEngine::texts), Texts.class);
      case EXPLODE -> write(clicks.flatMapValues(StreamsEngine::octets), Octet.class);
      case COLLECT -> collect();
      case TABLES ->
          write(lastClicks().join(table("users"), StreamsEngine::named).toStream(), Named.class);
      case FOREIGN ->
          write(
              lastClicks().join(table("pages"), Failure::page, StreamsEngine::named).toStream(),
              Named.class);
      case CHAIN -> chain();
    }
  }

  private static <T> void write(KStream<String, T> rows, Class<T> type) {
    rows.to("result", Produced.with(KEY, json(type)));
  }

  private static KStream<String, Failure> brief(KStream<String, Event> events) {
    return events.mapValues(c -> new Failure(c.eventId, c.page, c.status));
  }

  private static Shaped shaped(Event c) {
    return new Shaped(
        c.eventId,
        c.action.toUpperCase(Locale.ROOT),
        c.region + ":" + c.page,
        c.price * 1.2,
        c.status < 400 ? "ok" : "error",
        Answers.km(c.location.lat, c.location.lon, 51.5, -0.12));
  }

  private static Texts texts(Event c) {
    Matcher browser = BROWSER.matcher(c.agent);
    return new Texts(
        c.eventId,
        c.page.substring(1).replace('/', '.'),
        SEEN.format(Instant.ofEpochMilli(c.ts)),
        browser.find() ? browser.group(1) : null,
        c.location.lat,
        BigDecimal.valueOf(c.price).setScale(2).multiply(TAX).toPlainString());
  }

  private static List<Octet> octets(Event c) {
    return Stream.of(c.ip.split("\\.")).map(octet -> new Octet(c.eventId, octet)).toList();
  }

  private static Named named(Failure click, User other) {
    return new Named(click.eventId, other.name);
  }

  private KTable<String, User> table(String topic) {
    return builder.table(topic, Consumed.with(KEY, json(User.class)));
  }

  private KTable<String, Failure> lastClicks() {
    return brief(clicks).toTable(Materialized.with(KEY, json(Failure.class)));
  }

  private void enrich() {
    write(
        clicks
            .join(
                table("users"),
                (c, u) ->
                    u.level.equals("Platinum")
                        ? new Enriched(c.eventId, c.page, u.name, u.country)
                        : null)
            .filter((k, row) -> row != null),
        Enriched.class);
  }

  private void totals() {
    write(
        clicks
            .groupByKey()
            .aggregate(
                () -> new Totals(0, 0, Double.NEGATIVE_INFINITY, null),
                (k, c, t) ->
                    new Totals(t.n + 1, t.total + c.bodyBytes, Math.max(t.top, c.price), c.page),
                Materialized.with(KEY, json(Totals.class)))
            .toStream(),
        Totals.class);
  }

  private void collect() {
    write(
        clicks
            .groupByKey()
            .aggregate(
                () -> new Collected(new ArrayList<>(), new ArrayList<>()),
                (k, c, all) -> {
                  all.largest.add(c.bodyBytes);
                  all.largest.sort(Comparator.reverseOrder());
                  all.largest.subList(Math.min(3, all.largest.size()), all.largest.size()).clear();
                  if (all.statuses.size() < 1000) {
                    all.statuses.add(c.status);
                  }
                  return all;
                },
                Materialized.with(KEY, json(Collected.class)))
            .toStream(),
        Collected.class);
  }

  private void regrouped(Function<Event, String> by, TimeWindows windows) {
    sums(
        clicks
            .map((k, c) -> KeyValue.pair(by.apply(c), c.bodyBytes))
            .groupByKey(Grouped.with(KEY, Serdes.Long()))
            .windowedBy(windows),
        windows);
  }

  private void closedWindows() {
    TimeWindows windows = TimeWindows.ofSizeAndGrace(Duration.ofMinutes(1), Duration.ofSeconds(1));
    sums(
        clicks
            .mapValues(c -> c.bodyBytes)
            .groupByKey(Grouped.with(KEY, Serdes.Long()))
            .windowedBy(windows)
            .emitStrategy(EmitStrategy.onWindowClose()),
        windows);
  }

  private static void sums(TimeWindowedKStream<String, Long> bytes, TimeWindows windows) {
    bytes
        .aggregate(
            () -> new Sum(0, 0),
            (k, n, sum) -> new Sum(sum.n + 1, sum.total + n),
            Materialized.with(KEY, json(Sum.class)))
        .toStream()
        .to(
            "result",
            Produced.with(
                WindowedSerdes.timeWindowedSerdeFrom(String.class, windows.size()),
                json(Sum.class)));
  }

  private void sessions() {
    clicks
        .groupByKey()
        .windowedBy(SessionWindows.ofInactivityGapAndGrace(Duration.ofSeconds(20), GRACE))
        .count(Materialized.with(KEY, Serdes.Long()))
        .toStream()
        .mapValues(n -> n == null ? null : new Count(n))
        .to(
            "result",
            Produced.with(
                WindowedSerdes.sessionWindowedSerdeFrom(String.class), json(Count.class)));
  }

  private void pairs() {
    KStream<String, Purchase> purchases =
        clicks
            .filter((k, c) -> c.action.equals("buy"))
            .mapValues(c -> new Purchase(c.eventId, c.price));
    purchases.to("purchases", Produced.with(KEY, json(Purchase.class)));
    write(
        clicks
            .mapValues(c -> c.eventId)
            .join(
                purchases,
                (id, p) -> new Pair(id, p.eventId, p.price),
                JoinWindows.ofTimeDifferenceAndGrace(Duration.ZERO, Duration.ofHours(1))
                    .after(Duration.ofSeconds(10)),
                StreamJoined.with(KEY, Serdes.Long(), json(Purchase.class)))
            .filter((k, pair) -> pair.clickId != pair.purchaseId),
        Pair.class);
  }

  private void chain() {
    KStream<String, Failure> link = brief(clicks);
    for (int i = 1; i <= 4; i++) {
      link.to("link" + i, Produced.with(KEY, json(Failure.class)));
      link = builder.stream("link" + i, Consumed.with(KEY, json(Failure.class)));
    }
    write(link.filter((k, c) -> c.status >= 400), Failure.class);
  }
}
