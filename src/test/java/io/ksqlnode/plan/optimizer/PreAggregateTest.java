package io.ksqlnode.plan.optimizer;

import static io.ksqlnode.plan.Plans.first;
import static io.ksqlnode.plan.Plans.root;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.plan.node.Aggregate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PreAggregateTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          PARTIALS | page, COUNT(*), SUM(n) FROM clicks GROUP BY page
          PARTIALS | page, MAX(n) FROM clicks WINDOW TUMBLING (SIZE 1 HOUR) GROUP BY page
          ROWS     | page, COUNT(*), LATEST_BY_OFFSET(n) FROM clicks GROUP BY page
          ROWS     | page, COUNT(DISTINCT n) FROM clicks GROUP BY page
          ROWS     | page, COUNT(*) FROM clicks WINDOW SESSION (1 HOUR) GROUP BY page
          ROWS     | team, COUNT(*) FROM users GROUP BY team
          NONE     | user_id, COUNT(*) FROM clicks GROUP BY user_id
          """)
  void combinesOnlyWhereOrderCannotMatter(Aggregate.Exchange exchange, String select) {
    Aggregate aggregate = first(Aggregate.class, root("CREATE TABLE o AS SELECT " + select));
    assertThat(aggregate.exchange()).isEqualTo(exchange);
  }
}
