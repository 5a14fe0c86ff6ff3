package io.ksqlnode.plan.optimizer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.format.Formats;
import io.ksqlnode.plan.Plans;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.streams.memory.MemoryCluster;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the same random records through a plan with and without the optimizer. */
class OptimizerTest {
  private static final int RECORDS = 300;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "STREAM o AS SELECT page, place->geo->lon, EXPLODE(tags) AS tag FROM clicks WHERE n > 0 PARTITION BY page",
        """
        STREAM o AS SELECT c.user_id, c.place->city, name FROM clicks c
          LEFT JOIN users u ON c.user_id = u.id AND u.level > c.n WHERE c.page <> 'p1' AND c.ts > 1""",
        """
        STREAM o AS SELECT t.id, title, c.ROWTIME AS at FROM clicks c JOIN users u ON LCASE(c.user_id) = u.id
          JOIN teams t ON u.team = t.id WHERE c.place->geo->lat > 0 AND u.level < 3""",
        """
        STREAM o AS SELECT ROWKEY, b.price, c.place->geo AS geo FROM clicks c
          FULL JOIN buys b WITHIN 5 MILLISECONDS ON c.page = b.page AND c.n < b.price""",
        "TABLE o AS SELECT u.id, title FROM users u LEFT JOIN teams t ON u.team = t.id WHERE level > 0",
        """
        TABLE o AS SELECT page, SUM(x) AS total FROM (SELECT user_id, page, place->geo->lat AS x FROM clicks
          UNION ALL SELECT user_id, page, price FROM buys) WINDOW TUMBLING (SIZE 50 MILLISECONDS) GROUP BY page"""
      })
  void changesNoResult(String query) {
    String sql = "CREATE " + query + ";";
    Query plain = Plans.unoptimized(sql).queries().get(0);
    Query optimized = Plans.program(sql).queries().get(0);
    assertThat(optimized.root()).isNotEqualTo(plain.root());
    assertThat(results(optimized)).hasSizeGreaterThan(10).isEqualTo(results(plain));
  }

  private static List<String> results(Query query) {
    MemoryCluster cluster = new MemoryCluster("test", new Formats(List.of()));
    cluster.start(query);
    Random random = new Random(1);
    for (long time = 0; time < RECORDS; time++) {
      Source source = query.sources().get(random.nextInt(query.sources().size()));
      int id = random.nextInt(4);
      byte[] key =
          source.name().equals("TEAMS")
              ? new byte[] {0, 0, 0, (byte) id}
              : ("u" + id).getBytes(UTF_8);
      byte[] value = source.isTable() && random.nextInt(8) == 0 ? null : value(random, time);
      cluster.send(new ProducerRecord<>(source.topic().name(), 0, time, key, value));
    }
    return cluster.topics().records("O").stream()
        .map(
            record ->
                Arrays.toString(record.key())
                    + (record.value() == null ? null : new String(record.value(), UTF_8))
                    + record.timestamp())
        .toList();
  }

  /** One object has the columns of every source. */
  private static byte[] value(Random random, long time) {
    String pattern =
        """
        {"ts": %d, "page": "p%s", "n": %s, "tags": ["a", "%s"], "price": %s, "name": "%s", "level": %s,
         "team": %s, "title": "%s", "place": {"city": "%s", "geo": {"lat": %s, "lon": %s}}}""";
    Stream<String> small = random.ints(11, 0, 5).mapToObj(n -> n == 4 ? "null" : String.valueOf(n));
    return pattern.formatted(Stream.concat(Stream.of(time), small).toArray()).getBytes(UTF_8);
  }
}
