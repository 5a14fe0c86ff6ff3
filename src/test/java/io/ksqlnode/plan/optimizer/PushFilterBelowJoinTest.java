package io.ksqlnode.plan.optimizer;

import static io.ksqlnode.plan.Plans.root;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.plan.node.Filter;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.type.Field;
import java.util.List;
import org.junit.jupiter.api.Test;

class PushFilterBelowJoinTest {
  private static final String LOOKUP = "LEFT JOIN users u ON c.user_id = u.id ";

  /** The joins and conditions of a query, from the top down. */
  private static List<String> steps(String joinAndWhere) {
    return root("CREATE STREAM o AS SELECT c.user_id, n FROM clicks c " + joinAndWhere)
        .walk()
        .filter(node -> node instanceof Join || node instanceof Filter)
        .map(node -> node instanceof Filter filter ? columnsOf(filter) : "join")
        .toList();
  }

  private static String columnsOf(Filter filter) {
    List<Field> columns = filter.shape().columns();
    return filter.condition().columns().stream()
        .mapToObj(i -> columns.get(i).name())
        .toList()
        .toString();
  }

  @Test
  void filtersTheStreamBeforeTheLookup() {
    assertThat(steps(LOOKUP + "WHERE n > 1 AND level > 2 AND page LIKE 'a%'"))
        .containsExactly("[LEVEL]", "join", "[PAGE, N]");
  }

  @Test
  void goesBelowSeveralLookups() {
    assertThat(steps(LOOKUP + "JOIN users v ON c.user_id = v.id WHERE n > 1"))
        .containsExactly("join", "join", "[N]");
  }

  @Test
  void leavesAConditionThatCanFail() {
    assertThat(steps(LOOKUP + "WHERE 10 / n > 1")).containsExactly("[N]", "join");
  }

  @Test
  void leavesWhatAJoinOfStreamsStores() {
    assertThat(steps("JOIN buys b WITHIN 1 HOUR ON c.user_id = b.user_id WHERE n > 1"))
        .containsExactly("[N]", "join");
  }
}
