package io.ksqlnode.plan.catalog;

import static io.ksqlnode.plan.select.Mistakes.refusal;
import static java.util.stream.Collectors.joining;

import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.expression.Conversions;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.plan.select.Mistakes;
import io.ksqlnode.sql.Span;
import io.ksqlnode.type.Coercions;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Identifiers;
import io.ksqlnode.type.SqlType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Fits the rows of an INSERT INTO ... SELECT to a sink that is already declared. */
final class SinkFit {
  private SinkFit() {}

  /** The rows with the sink's types. They must already have its columns' names, in its order. */
  static Project of(Project rows, Source sink, Span span) {
    Shape have = rows.shape();
    Shape want = sink.shape();
    if (Stream.of(have, want)
        .anyMatch(each -> Field.types(each.columns()).contains(SqlType.NULL))) {
      throw Mistakes.alreadyReported();
    }
    boolean fits =
        !have.isTable()
            && have.keyCount() == want.keyCount()
            && Objects.equals(have.window(), want.window())
            && have.columns().size() == want.columns().size();
    List<Expr> expressions = new ArrayList<>();
    for (int i = 0; fits && i < want.columns().size(); i++) {
      Field column = want.columns().get(i);
      Expr value = rows.expressions().get(i);
      fits = have.columns().get(i).name().equals(column.name()) && fits(value, column.type());
      expressions.add(fits ? Conversions.cast(value, column.type()) : value);
    }
    if (!fits) {
      throw refusal(
          "invalid-insert",
          "the query gives " + describe(have) + ", but " + sink.name() + " is " + describe(want),
          span,
          "select the same columns in the same order, with AS, CAST or PARTITION BY as needed");
    }
    return new Project(rows.input(), expressions, want);
  }

  /** Only a number that is sure to be exact in a DECIMAL is converted unasked. */
  private static boolean fits(Expr value, SqlType type) {
    if (!(type instanceof SqlType.DecimalType)) {
      return value.type().equals(type);
    }
    if (value.type() instanceof SqlType.DecimalType && Coercions.canWiden(value.type(), type)) {
      return true;
    }
    return value instanceof Expr.Literal literal
        && literal.value() instanceof Number number
        && Coercions.canWiden(Coercions.typeOf(new BigDecimal(number.toString())), type);
  }

  private static String describe(Shape shape) {
    Stream<String> keys = shape.keys().stream().map(key -> describe(key) + " KEY");
    Stream<String> values = shape.values().stream().map(SinkFit::describe);
    KeyWindow window = shape.window();
    return "a "
        + (window == null ? "" : window.type() + " windowed ")
        + shape.kind()
        + Stream.concat(keys, values).collect(joining(", ", " (", ")"));
  }

  private static String describe(Field field) {
    return Identifiers.written(field.name()) + " " + field.type();
  }
}
