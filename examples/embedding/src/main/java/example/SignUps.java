package example;

import io.confluent.ksql.function.udf.Udf;
import io.confluent.ksql.function.udf.UdfDescription;
import io.ksqlnode.KsqlNode;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** Counts sign-ups by their e-mail domain inside this program, and reads one count back. */
public final class SignUps {
  private static final String SQL =
      """
      CREATE STREAM sign_ups (email VARCHAR)
        WITH (KAFKA_TOPIC = 'sign_ups', VALUE_FORMAT = 'JSON', PARTITIONS = 1);

      CREATE TABLE by_domain AS
        SELECT DOMAIN_OF(email) AS domain, COUNT(*) AS users FROM sign_ups GROUP BY DOMAIN_OF(email);

      INSERT INTO sign_ups VALUES ('ann@example.org');
      INSERT INTO sign_ups VALUES ('bo@example.com');
      INSERT INTO sign_ups VALUES ('cy@example.org');
      """;

  /** A function of our own. */
  @UdfDescription(name = "domain_of", description = "What follows the @ of an address.")
  public static final class DomainOf {
    @Udf
    public String domainOf(String email) {
      return email == null ? null : email.substring(email.indexOf('@') + 1);
    }
  }

  private SignUps() {}

  /** Takes the broker's address. */
  public static void main(String[] args) throws Exception {
    try (KsqlNode node =
        KsqlNode.builder()
            .set("bootstrap.servers", args[0])
            .set("service.id", "sign-ups")
            .set("state.dir", "target/state")
            .function(DomainOf.class)
            .sql(SQL)
            .build()) {
      node.start();
      node.awaitReady(Duration.ofMinutes(1));
      node.status()
          .queries()
          .forEach(query -> System.out.println(query.id() + " " + query.state()));

      // Ready means running: the first results follow a moment later.
      Instant deadline = Instant.now().plusSeconds(30);
      Optional<Map<String, Object>> row = Optional.empty();
      while (row.isEmpty() && Instant.now().isBefore(deadline)) {
        Thread.sleep(200);
        row = node.lookup("by_domain", "example.org");
      }
      System.out.println(row.orElseThrow());
    }
  }
}
