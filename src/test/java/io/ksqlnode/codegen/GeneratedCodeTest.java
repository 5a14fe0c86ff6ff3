package io.ksqlnode.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.codegen.RandomExpressions.Piece;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.type.Row;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GeneratedCodeTest {
  @Property(tries = 100, seed = "1")
  void agreesWithANaiveEvaluatorOnValuesAndFailures(@ForAll long seed) {
    RandomExpressions random = new RandomExpressions(new Random(seed));
    List<Piece> pieces = Stream.generate(() -> random.any(5)).limit(4).toList();
    List<Expr> columns =
        pieces.stream().map(piece -> RandomExpressions.TABLE.expr(piece.sql())).toList();
    RowProgram program = RowPrograms.project(columns).get();

    for (int i = 0; i < 30; i++) {
      Row row = random.row();
      Results results = Results.of(program, pieces.size(), row);
      for (int column = 0; column < pieces.size(); column++) {
        assertThat(RandomExpressions.naive(results.rows().get(0).get(column)))
            .as("%s over %s", pieces.get(column).sql(), row.values())
            .isEqualTo(pieces.get(column).on(row));
      }
      assertThat(results.failures()).hasSize(random.takeFailures());
    }
  }
}
