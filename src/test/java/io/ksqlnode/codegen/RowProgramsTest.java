package io.ksqlnode.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Explode;
import io.ksqlnode.plan.node.Filter;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class RowProgramsTest {
  private static final Table INPUT = Table.of("n INT, xs ARRAY<INT>");

  @Test
  void eachNodeOfAChainFeedsTheNext() {
    Table exploded = Table.of("n INT, xs ARRAY<INT>, x INT, y INT");
    Table output = Table.of("share INT, y INT");
    PlanNode filter = new Filter(project(null, INPUT), INPUT.expr("n > 0"));
    PlanNode explode = new Explode(filter, List.of(INPUT.expr("xs"), INPUT.expr("ARRAY[n]")));
    PlanNode project = project(explode, output, exploded.expr("n / x"), exploded.expr("y"));
    PlanNode last = new Filter(project, output.expr("share IS DISTINCT FROM 2"));
    RowProgram program = RowPrograms.compile(List.of(filter, explode, project, last)).get();

    Results results = Results.of(program, 2, Row.of(6, List.of(1, 3, 0)));

    assertThat(results.rows())
        .extracting(Row::values)
        .containsExactly(List.of(6, 6), Arrays.asList(null, null));
    assertThat(results.failures()).containsExactly("SHARE: / failed: division by zero");
    assertThat(Results.of(program, 2, Row.of(0, List.of(1))).rows()).isEmpty();
  }

  @Test
  void aConditionThatIsNullIsNotMet() {
    RowCondition condition = RowPrograms.condition(Table.of("b BOOLEAN").expr("NOT b")).get();
    Results output = new Results(0, List.of(), List.of());

    assertThat(condition.test(Row.of(false), output)).isTrue();
    assertThat(condition.test(new Row(1), output)).isFalse();
  }

  @Test
  void constantsAreEvaluatedOnceAndOtherCallsForEachRow() {
    List<Expr> columns = List.of(INPUT.expr("UCASE('a' + 'b')"), INPUT.expr("UUID()"));
    RowProgram program = RowPrograms.project(columns).get();

    Row first = Results.of(program, 2, new Row(2)).rows().get(0);
    Row second = Results.of(program, 2, new Row(2)).rows().get(0);

    assertThat(second.get(0)).hasToString("AB").isSameAs(first.get(0));
    assertThat(second.get(1)).isNotEqualTo(first.get(1));
  }

  @Test
  void evaluatingConstantsReportsThoseThatFail() {
    List<String> failures = new ArrayList<>();

    Row values =
        RowPrograms.evaluate(List.of(INPUT.expr("1 + 2"), INPUT.expr("1 / 0")), failures::add);

    assertThat(values.values()).containsExactly(3, null);
    assertThat(failures).containsExactly("/ failed: division by zero");
  }

  @Test
  void aLambdaMovedIntoAnotherKeepsItsOwnParameters() {
    Expr inner = INPUT.expr("TRANSFORM(xs, x => x * 100)[2]");
    Expr merged =
        INPUT
            .expr("TRANSFORM(xs, x => n + x)")
            .replaceColumns(column -> column.type().equals(SqlType.INTEGER) ? inner : column);

    RowProgram program = RowPrograms.project(List.of(merged)).get();

    assertThat(Results.of(program, 1, Row.of(0, List.of(1, 2))).value())
        .isEqualTo(List.of(201, 202));
  }

  private static PlanNode project(PlanNode input, Table output, Expr... expressions) {
    Shape shape = new Shape(Shape.Kind.STREAM, output.columns(), 0, null);
    return new Project(input, List.of(expressions), shape);
  }
}
