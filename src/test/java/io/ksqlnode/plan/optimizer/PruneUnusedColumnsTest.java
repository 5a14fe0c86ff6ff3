package io.ksqlnode.plan.optimizer;

import static io.ksqlnode.plan.Plans.first;
import static io.ksqlnode.plan.Plans.names;
import static io.ksqlnode.plan.Plans.root;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Scan;
import io.ksqlnode.plan.node.Union;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.List;
import org.junit.jupiter.api.Test;

class PruneUnusedColumnsTest {
  private static PlanNode stream(String select) {
    return root("CREATE STREAM o AS " + select);
  }

  @Test
  void readsOnlyWhatIsSelectedOrTested() {
    PlanNode root = stream("SELECT user_id, ts FROM clicks WHERE n > 1");
    assertThat(names(first(Scan.class, root))).containsExactly("USER_ID", "N", "TS");
  }

  @Test
  void dropsAStreamsUnusedKeyButNotItsTimestamp() {
    Scan scan = first(Scan.class, stream("SELECT page, price FROM buys PARTITION BY page"));
    assertThat(names(scan)).containsExactly("PAGE", "PRICE", "TS");
    assertThat(scan.shape().keyCount()).isZero();
    assertThat(scan.eventTime()).isEqualTo(new Expr.Column(2, SqlType.BIGINT));
  }

  @Test
  void keepsATablesKey() {
    PlanNode root = root("CREATE TABLE o AS SELECT team, COUNT(*) FROM users GROUP BY team");
    assertThat(names(first(Scan.class, root))).containsExactly("ID", "TEAM");
  }

  @Test
  void cutsStructsDownThroughASubquery() {
    PlanNode root =
        stream("SELECT user_id, g->lon FROM (SELECT user_id, n, place->geo AS g FROM clicks)");
    assertThat(first(Scan.class, root).shape().values())
        .map(Field::toString)
        .containsExactly("`PLACE` STRUCT<`GEO` STRUCT<`LON` DOUBLE>>");
    assertThat(root.shape().values()).containsExactly(new Field("LON", SqlType.DOUBLE));
  }

  @Test
  void keepsAStructWholeIfAnythingNeedsIt() {
    PlanNode root =
        stream("SELECT user_id, place->geo->lon FROM clicks WHERE place->geo IS NOT NULL");
    assertThat(first(Scan.class, root).shape().values())
        .map(Field::toString)
        .containsExactly("`PLACE` STRUCT<`GEO` STRUCT<`LAT` DOUBLE, `LON` DOUBLE>>");
  }

  @Test
  void aJoinStoresTheSameColumnsInWhateverOrderTheyAreSelected() {
    String from = " FROM clicks c JOIN buys b WITHIN 1 HOUR ON c.user_id = b.user_id";
    for (String items : List.of("c.user_id, price, b.page", "b.page, price, c.user_id")) {
      Join join = first(Join.class, stream("SELECT " + items + from));
      assertThat(names(join.left().node())).containsExactly("USER_ID");
      assertThat(names(join.right().node())).containsExactly("USER_ID", "PAGE", "PRICE");
    }
  }

  @Test
  void leavesTheBranchesOfAUnionAlike() {
    PlanNode root =
        stream(
            """
            SELECT page, 1 AS one FROM (SELECT user_id, page, ts FROM clicks UNION ALL SELECT user_id, page, ts FROM buys)
              PARTITION BY page
            """);
    assertThat(first(Union.class, root).inputs())
        .map(input -> names(input))
        .containsExactly(List.of("PAGE"), List.of("PAGE"));
  }
}
