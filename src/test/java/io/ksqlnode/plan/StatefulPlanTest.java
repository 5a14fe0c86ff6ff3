package io.ksqlnode.plan;

import static io.ksqlnode.plan.Plans.first;
import static io.ksqlnode.plan.Plans.root;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.plan.node.Aggregate;
import io.ksqlnode.plan.node.Aggregate.Exchange;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.Join.Partitioning;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Windowing;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class StatefulPlanTest {
  private static Aggregate aggregate(String select) {
    return first(Aggregate.class, root("CREATE TABLE o AS " + select));
  }

  private static Join join(String select) {
    return first(Join.class, root("CREATE STREAM o AS " + select));
  }

  @Test
  void rolesDoNotDependOnAliases() {
    String sql =
        """
        CREATE STREAM o AS SELECT %1$s.team, title FROM clicks c
          JOIN users %1$s ON c.user_id = %1$s.id JOIN teams t ON %1$s.team = t.id;
        """;
    PlanNode root = root(sql.formatted("u"));
    assertThat(root.walk().filter(Join.class::isInstance).map(node -> ((Join) node).role()))
        .containsExactly("join-teams", "join");
    assertThat(first(Join.class, root(sql.formatted("other"))).role()).isEqualTo("join-teams");
  }

  @Test
  void groupingByTheKeyMovesNoRows() {
    assertThat(aggregate("SELECT user_id, COUNT(*) FROM clicks GROUP BY user_id").exchange())
        .isEqualTo(Exchange.NONE);
  }

  @Test
  void aKeyFromPartitionByHasNotMovedItsRows() {
    String rekeyed = "(SELECT page, n FROM clicks PARTITION BY page)";
    assertThat(aggregate("SELECT page, COUNT(*) FROM " + rekeyed + " GROUP BY page").exchange())
        .isNotEqualTo(Exchange.NONE);
    assertThat(
            join("SELECT page, name FROM " + rekeyed + " c JOIN users ON page = id")
                .left()
                .partitioning())
        .isEqualTo(Partitioning.NONE);
  }

  @Test
  void aRepeatedAggregateIsComputedOnce() {
    String select = "SELECT page, SUM(n), SUM(c.n) * 2, TOPK(n, 2), TOPK(n, 3) FROM clicks c";
    assertThat(aggregate(select + " GROUP BY page HAVING SUM(n) > 1").calls()).hasSize(3);
  }

  @Test
  void graceDefaultsToTheRestOfADayUnlessResultsAreFinal() {
    String select = "SELECT page, COUNT(*) FROM clicks WINDOW TUMBLING (SIZE 1 HOUR) GROUP BY page";
    long hour = Duration.ofHours(1).toMillis();
    assertThat(aggregate(select).window())
        .isEqualTo(new Windowing(KeyWindow.Type.TUMBLING, hour, hour, 23 * hour, 24 * hour));
    assertThat(aggregate(select + " EMIT FINAL").window())
        .isEqualTo(new Windowing(KeyWindow.Type.TUMBLING, hour, hour, 0, hour));
  }

  @Test
  void ofSeveralEqualitiesTheOneOnTheKeySparesARepartition() {
    Join join =
        join(
            """
            SELECT c.user_id, price FROM clicks c LEFT JOIN buys b WITHIN 1 HOUR
              ON c.page = b.page AND c.user_id = b.user_id
            """);
    assertThat(join.left().partitioning()).isEqualTo(Partitioning.SOURCE_KEY);
    assertThat(join.right().partitioning()).isEqualTo(Partitioning.SOURCE_KEY);
    assertThat(join.condition()).isNotNull();
  }

  @Test
  void aPersonsSelectNeedsNoKeyAndNoGroup() {
    Selection selection = Plans.selection("SELECT COUNT(*) AS n FROM clicks LIMIT 5");
    assertThat(selection.root().shape().values()).containsExactly(new Field("N", SqlType.BIGINT));
    assertThat(selection.follows()).isFalse();
    assertThat(selection.limit()).hasValue(5);
  }

  @Test
  void aPersonSeesTheColumnsInTheOrderAskedFor() {
    Selection selection = Plans.selection("SELECT name, ROWTIME, id FROM users EMIT CHANGES");
    assertThat(selection.root().shape().values())
        .map(Field::name)
        .containsExactly("NAME", "ROWTIME", "ID");
    assertThat(selection.root().shape().keyCount()).isEqualTo(1);
    assertThat(selection.follows()).isTrue();
  }
}
