package io.ksqlnode.bench;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Each workload's right answer, computed from the generator alone. */
final class Answers {
  private Answers() {}

  static Digest of(Workload workload, Stream<Click> clicks) {
    Stream<Digest> rows =
        switch (workload) {
          case FILTER, CHAIN, TWENTY ->
              clicks
                  .filter(c -> c.status() >= 400)
                  .map(
                      c ->
                          Digest.row(
                              c.key(), "event_id", c.id(), "page", c.page(), "status", c.status()));
          case TRANSFORM -> clicks.map(Answers::transformed);
          case ENRICH ->
              clicks
                  .filter(c -> Click.userLevel(c.user()).equals("Platinum"))
                  .map(Answers::enriched);
          case TOTALS ->
              byUser(
                  clicks,
                  (key, g) ->
                      Digest.row(
                          key,
                          "n",
                          g.n,
                          "total",
                          g.total,
                          "top",
                          g.top,
                          "last_page",
                          g.last.page()));
          case TUMBLING -> windows(clicks, Click::page, 60_000, 60_000, false);
          case HOPPING -> windows(clicks, Click::region, 20_000, 5_000, false);
          case FINAL -> windows(clicks, Click::key, 60_000, 60_000, true);
          case SESSION -> sessions(clicks);
          case PAIRS -> pairs(clicks);
          case FUNCTIONS -> clicks.map(Answers::functions);
          case EXPLODE ->
              clicks.flatMap(
                  c ->
                      Stream.of(c.address().split("\\."))
                          .map(octet -> Digest.row(c.key(), "event_id", c.id(), "octet", octet)));
          case COLLECT ->
              clicks.collect(Collectors.groupingBy(Click::key)).values().stream()
                  .map(Answers::collected);
          case TABLES -> byUser(clicks, (key, g) -> named(g.last, Click.userName(g.last.user())));
          case FOREIGN -> byUser(clicks, (key, g) -> named(g.last, Click.pageName(g.last.page())));
        };
    return rows.reduce(Digest.EMPTY, Digest::plus);
  }

  static double km(double fromLat, double fromLon, double toLat, double toLon) {
    double lat = Math.sin(Math.toRadians(toLat - fromLat) / 2);
    double lon = Math.sin(Math.toRadians(toLon - fromLon) / 2);
    double a =
        lat * lat + lon * lon * Math.cos(Math.toRadians(fromLat)) * Math.cos(Math.toRadians(toLat));
    return 2 * 6371 * Math.atan2(Math.sqrt(a), Math.sqrt(1 - a));
  }

  private static Digest transformed(Click c) {
    return Digest.row(
        c.key(),
        "event_id",
        c.id(),
        "verb",
        c.action().toUpperCase(Locale.ROOT),
        "place",
        c.region() + ":" + c.page(),
        "gross",
        c.price() * 1.2,
        "outcome",
        c.status() < 400 ? "ok" : "error",
        "km",
        km(c.lat(), c.lon(), 51.5, -0.12));
  }

  private static Digest enriched(Click c) {
    return Digest.row(
        c.key(),
        "event_id",
        c.id(),
        "page",
        c.page(),
        "name",
        Click.userName(c.user()),
        "country",
        Click.userCountry(c.user()));
  }

  private static Digest named(Click c, String name) {
    return Digest.row(c.key(), "event_id", c.id(), "name", name);
  }

  private static Digest functions(Click c) {
    String seen =
        Instant.ofEpochSecond(c.ts() / 1000).toString().replace('T', ' ').replace("Z", "");
    String browser = c.agent().substring(c.agent().indexOf(") ") + 2, c.agent().lastIndexOf('/'));
    BigDecimal taxed = BigDecimal.valueOf(Math.round(c.price() * 100) * 119, 4);
    return Digest.row(
        c.key(),
        "event_id",
        c.id(),
        "path",
        c.page().substring(1).replace('/', '.'),
        "seen",
        seen,
        "browser",
        browser,
        "lat",
        c.lat(),
        "taxed",
        taxed.toPlainString());
  }

  private static Digest collected(List<Click> clicks) {
    List<Long> largest =
        clicks.stream().map(Click::bodyBytes).sorted(Comparator.reverseOrder()).limit(3).toList();
    List<Integer> statuses = clicks.stream().map(Click::status).limit(1000).toList();
    return Digest.row(clicks.get(0).key(), "largest", largest, "statuses", statuses);
  }

  private static Stream<Digest> byUser(
      Stream<Click> clicks, BiFunction<String, Group, Digest> row) {
    Map<String, Group> groups = new HashMap<>();
    clicks.forEach(c -> groups.computeIfAbsent(c.key(), k -> new Group()).add(c));
    return groups.entrySet().stream().map(e -> row.apply(e.getKey(), e.getValue()));
  }

  private static Stream<Digest> windows(
      Stream<Click> clicks,
      Function<Click, String> by,
      long size,
      long advance,
      boolean closedOnly) {
    record Window(String key, long start) {}
    Map<Window, Group> groups = new HashMap<>();
    clicks.forEach(
        c -> {
          for (long start = c.ts() - c.ts() % advance; start > c.ts() - size; start -= advance) {
            groups.computeIfAbsent(new Window(by.apply(c), start), k -> new Group()).add(c);
          }
        });
    long lastStart = groups.keySet().stream().mapToLong(Window::start).max().orElse(0);
    groups.keySet().removeIf(window -> closedOnly && window.start() == lastStart);
    return groups.entrySet().stream()
        .map(
            e ->
                Digest.row(
                    e.getKey().key() + "@" + e.getKey().start(),
                    "n",
                    e.getValue().n,
                    "total",
                    e.getValue().total));
  }

  private static Stream<Digest> sessions(Stream<Click> clicks) {
    List<Digest> rows = new ArrayList<>();
    Map<Integer, Group> open = new HashMap<>();
    Consumer<Group> close =
        g -> rows.add(Digest.row(g.last.key() + "@" + g.last.ts() + "@" + g.first.ts(), "n", g.n));
    clicks.forEach(
        c -> {
          Group g = open.get(c.user());
          if (g != null && c.ts() - g.last.ts() > 20_000) {
            close.accept(open.remove(c.user()));
          }
          open.computeIfAbsent(c.user(), k -> new Group()).add(c);
        });
    open.values().forEach(close);
    return rows.stream();
  }

  private static Stream<Digest> pairs(Stream<Click> clicks) {
    List<Digest> rows = new ArrayList<>();
    Map<Integer, ArrayDeque<Click>> recent = new HashMap<>();
    clicks.forEach(
        c -> {
          ArrayDeque<Click> earlier = recent.computeIfAbsent(c.user(), k -> new ArrayDeque<>());
          earlier.removeIf(e -> c.ts() - e.ts() > 10_000);
          for (Click e : earlier) {
            pair(e, c, rows);
            pair(c, e, rows); // Only when both fall in one millisecond.
          }
          earlier.add(c);
        });
    return rows.stream();
  }

  private static void pair(Click click, Click purchase, List<Digest> rows) {
    if (purchase.action().equals("buy") && purchase.ts() >= click.ts()) {
      rows.add(
          Digest.row(
              click.key(),
              "click_id",
              click.id(),
              "purchase_id",
              purchase.id(),
              "price",
              purchase.price()));
    }
  }

  private static final class Group {
    long n;
    long total;
    double top;
    Click first;
    Click last;

    void add(Click c) {
      n++;
      total += c.bodyBytes();
      top = Math.max(top, c.price());
      first = first == null ? c : first;
      last = c;
    }
  }
}
