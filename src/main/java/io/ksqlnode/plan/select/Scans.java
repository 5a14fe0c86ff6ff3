package io.ksqlnode.plan.select;

import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.plan.node.Scan;
import io.ksqlnode.plan.node.Scan.Origin;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads every column of a source. The optimizer drops those that the query does not use. */
final class Scans {
  private Scans() {}

  static Input of(Source source, String qualifier, Context context) {
    List<Source.Column> columns = columnsOf(source);
    List<Field> fields = columns.stream().map(Source.Column::field).toList();
    Shape shape = new Shape(source.kind(), fields, source.key().fields().size(), source.window());
    Source.TimestampColumn timestamp = source.timestamp();
    Expr eventTime = timestamp == null ? null : eventTime(timestamp, shape, source.span(), context);
    List<Binding> bindings = bindings(qualifier, columns);
    List<KeyPart> key =
        bindings.stream().filter(each -> each.role() == Binding.Role.KEY).map(KeyPart::of).toList();
    return new Input(
        new Scan(source, columns, eventTime, shape),
        new Columns(qualifier, source.name(), bindings),
        key,
        Join.Partitioning.SOURCE_KEY,
        shape.read(fields.lastIndexOf(SystemColumns.ROWTIME)));
  }

  /** A TIMESTAMP column as epoch milliseconds. The span is that of whatever is wrong with it. */
  static Expr eventTime(Source.TimestampColumn timestamp, Shape shape, Span span, Context context) {
    Expr.Column column = shape.read(Field.indexOf(shape.columns(), timestamp.name()));
    if (column.type().equals(SqlType.BIGINT)) {
      return column;
    }
    List<Expression> arguments = new ArrayList<>();
    arguments.add(new Expression.Column(null, new Name(timestamp.name(), span), span));
    String function = "UNIX_TIMESTAMP";
    if (timestamp.format() != null) {
      function = "STRINGTOTIMESTAMP";
      arguments.add(new Expression.Literal(timestamp.format(), span));
    }
    Binding binding = new Binding("", timestamp.name(), column, Binding.Role.VALUE);
    return new RowScope(context, new Columns("", "", List.of(binding)), "TIMESTAMP")
        .typer()
        .type(new Expression.Call(new Name(function, span), false, arguments, span));
  }

  private static List<Source.Column> columnsOf(Source source) {
    List<Source.Column> columns = new ArrayList<>(source.columns());
    if (source.window() != null) {
      columns.add(new Source.Column(KeyWindow.START, Origin.WINDOW_START, null));
      columns.add(new Source.Column(KeyWindow.END, Origin.WINDOW_END, null));
    }
    columns.add(new Source.Column(SystemColumns.ROWTIME, Origin.ROWTIME, null));
    columns.add(new Source.Column(SystemColumns.ROWPARTITION, Origin.ROWPARTITION, null));
    columns.add(new Source.Column(SystemColumns.ROWOFFSET, Origin.ROWOFFSET, null));
    columns.sort(Comparator.comparing(Source.Column::origin));
    return List.copyOf(columns);
  }

  /** A key made by PARTITION BY ROWTIME has that name, and hides the pseudo column. */
  private static List<Binding> bindings(String qualifier, List<Source.Column> columns) {
    Map<String, Binding> bindings = new LinkedHashMap<>();
    for (int i = 0; i < columns.size(); i++) {
      Field field = columns.get(i).field();
      Expr.Column column = new Expr.Column(i, field.type());
      Binding.Role role = roleOf(columns.get(i).origin());
      bindings.putIfAbsent(field.name(), new Binding(qualifier, field.name(), column, role));
    }
    return List.copyOf(bindings.values());
  }

  private static Binding.Role roleOf(Origin origin) {
    return switch (origin) {
      case KEY -> Binding.Role.KEY;
      case WINDOW_START, WINDOW_END -> Binding.Role.WINDOW_BOUND;
      case VALUE, HEADER, HEADERS -> Binding.Role.VALUE;
      case ROWTIME, ROWPARTITION, ROWOFFSET -> Binding.Role.PSEUDO;
    };
  }
}
