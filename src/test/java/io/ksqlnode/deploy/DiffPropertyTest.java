package io.ksqlnode.deploy;

import static io.ksqlnode.deploy.Sql.SOURCES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.deploy.diff.Change;
import io.ksqlnode.streams.memory.MemoryCluster;
import io.ksqlnode.streams.memory.MemoryTask;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/** Random queries and edits. What the diff lets through is judged by running both forms. */
class DiffPropertyTest {
  /** Each {@code [a/b]} is a choice, and an edit makes one of them anew. */
  private static final List<String> TEMPLATES =
      List.of(
          "CREATE STREAM s AS SELECT c.id, [c.n/c.m/c.n + 1] AS x [/, c.page AS p] FROM clicks c WHERE [c.n > 1/c.m > 1/TRUE]",
          "CREATE TABLE s AS SELECT [c.page/UCASE(c.page)/c.id] AS k, [COUNT/SUM/MAX]([c.n/c.m]) AS x FROM [clicks/views] c"
              + " [/WINDOW TUMBLING (SIZE 5 SECONDS)] WHERE [c.n > 1/c.n > 2] GROUP BY @0 [/HAVING COUNT(*) > 1]",
          "CREATE TABLE s AS SELECT c.id, [c.n/c.m] AS x FROM pages c WHERE [c.n > 1/c.m > 1]",
          "CREATE STREAM s AS SELECT d.id AS k, c.page AS j, [c.n + d.n/c.n - d.n/c.m + d.n/c.n + d.m] AS x FROM clicks c"
              + " [/LEFT] JOIN pages d ON c.page = d.id WHERE [c.n > 1/c.n > 2] AND [d.n > 0/d.n > 2/TRUE]",
          "CREATE STREAM s AS SELECT c.id, [c.n + d.n/c.n * d.n/c.m + d.n/c.n + d.m] AS x FROM clicks c [/LEFT] JOIN [views/clicks] d"
              + " WITHIN [5/9] SECONDS GRACE PERIOD 1 SECOND ON c.id = d.id WHERE [c.n > 1/c.n > 2/c.n > d.n/c.n <> d.n]",
          "CREATE STREAM s AS SELECT c.id, [c.n/c.m] AS x FROM clicks c WHERE [c.n > 1/c.n > 2]"
              + " UNION ALL SELECT d.id, [d.n/d.m] AS x FROM views d");

  private static final Pattern CHOICE = Pattern.compile("\\[([^]]*)]");

  @Property(tries = 100, seed = "1")
  void aCosmeticEditIsUnchanged(@ForAll long seed) {
    Random random = new Random(seed);
    String query = fill(pick(TEMPLATES, random), random.ints(10, 0, 12).toArray());
    List<String> statements = new ArrayList<>(List.of((SOURCES + query).split(";")));
    Collections.shuffle(statements, random);
    String renamed =
        String.join(";", statements)
            .replaceAll("\\bc\\b", pick(List.of("first", "d0", "clicks2"), random))
            .replaceAll("\\bd\\b", pick(List.of("second2", "c", "d"), random))
            .replaceAll("(?<!')\\bviews\\b", pick(List.of("views", "seen"), random));
    String respelt =
        Pattern.compile("'[^']*'|\\w+|\\s+")
            .matcher(renamed)
            .replaceAll(token -> respell(token.group(), random));

    assertThat(Sql.change(SOURCES + query, respelt).kind())
        .as(respelt)
        .isEqualTo(Change.Kind.UNCHANGED);
  }

  @Property(tries = 120, seed = "2")
  void anEditThatIsLetThroughLeavesTheSameState(@ForAll long seed) {
    Random random = new Random(seed);
    String template = pick(TEMPLATES, random);
    int[] choices = random.ints(10, 0, 12).toArray();
    String before = SOURCES + fill(template, choices);
    choices[random.nextInt((int) CHOICE.matcher(template).results().count())] += 1;
    String after = SOURCES + fill(template, choices);

    Change.Kind kind = Sql.change(before, after).kind();

    Statistics.collect(kind);
    Statistics.coverage(
        coverage -> {
          coverage.check(Change.Kind.IN_PLACE).count(count -> count >= 20);
          coverage.check(Change.Kind.BREAKING).count(count -> count >= 20);
        });
    if (kind != Change.Kind.BREAKING) {
      Outcome old = run(before, seed);
      Outcome now = run(after, seed);
      assertThat(now.state()).as("%s%n%s", before, after).isEqualTo(old.state());
      if (kind == Change.Kind.UNCHANGED || template.startsWith("CREATE TABLE")) {
        assertThat(now.results()).as("%s%n%s", before, after).isEqualTo(old.results());
      }
    }
  }

  private record Outcome(List<String> state, List<String> results) {}

  private static Outcome run(String sql, long seed) {
    Planned planned = Sql.plan(sql);
    MemoryCluster cluster = new MemoryCluster(planned.service(), planned.formats());
    List<String> topics = List.of("clicks", "views", "pages");
    topics.forEach(topic -> cluster.topics().create(topic, 2));
    planned.program().queries().forEach(cluster::start);
    Random random = new Random(seed);
    for (long time = 0; time < 30_000; time += 500) {
      String value =
          "{\"page\":\"k%d\",\"n\":%d,\"m\":%d}"
              .formatted(random.nextInt(3), random.nextInt(5), random.nextInt(5));
      byte[] key = ("k" + random.nextInt(3)).getBytes(UTF_8);
      cluster.send(
          new ProducerRecord<>(pick(topics, random), null, time, key, value.getBytes(UTF_8)));
    }
    List<String> state = new ArrayList<>();
    for (MemoryTask task : cluster.tasks()) {
      task.stores()
          .forEach(
              (name, store) ->
                  store.entries().forEach((k, v) -> state.add(name + hex(k) + hex(v))));
    }
    return new Outcome(
        state,
        cluster.topics().records("S").stream().map(r -> hex(r.key()) + hex(r.value())).toList());
  }

  private static String fill(String template, int[] choices) {
    List<String> made = new ArrayList<>();
    String text =
        CHOICE
            .matcher(template)
            .replaceAll(
                choice -> {
                  String[] options = choice.group(1).split("/", -1);
                  made.add(options[choices[made.size()] % options.length]);
                  return made.get(made.size() - 1);
                });
    return text.replace("@0", made.get(0));
  }

  private static String respell(String token, Random random) {
    if (token.isBlank()) {
      return pick(List.of(" ", "\r\n\t", " /* why */ ", " -- so\n"), random);
    }
    return token.startsWith("'")
        ? token
        : pick(List.of(token.toLowerCase(Locale.ROOT), token.toUpperCase(Locale.ROOT)), random);
  }

  private static String pick(List<String> options, Random random) {
    return options.get(random.nextInt(options.size()));
  }

  private static String hex(byte @Nullable [] bytes) {
    return " " + (bytes == null ? "null" : HexFormat.of().formatHex(bytes));
  }
}
