package io.ksqlnode.plan.classic;

import static io.ksqlnode.plan.classic.Syntax.call;
import static io.ksqlnode.plan.classic.Syntax.cast;
import static io.ksqlnode.plan.classic.Syntax.plus;

import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.plan.select.SystemColumns;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.Optional;
import java.util.stream.Stream;

/** A source in a classic FROM clause, under its alias or its name. */
record ClassicSource(String qualifier, Source source) {
  static final Field ROWKEY = new Field("ROWKEY", SqlType.STRING);

  /** The property that names a column of the value as a copy of the key. */
  static final String KEY = "KEY";

  /** The column that {@code KEY=} names. */
  Optional<String> keyColumn() {
    return Optional.ofNullable(source.properties().get(KEY));
  }

  boolean has(String column) {
    return isImplicit(column) || Field.indexOf(source.value().fields(), column) >= 0;
  }

  /** Whether a column is the key, or its copy. */
  boolean isKey(String column) {
    return column.equals(ROWKEY.name()) || keyColumn().filter(column::equals).isPresent();
  }

  static boolean isImplicit(String column) {
    return column.equals(ROWKEY.name()) || column.equals(SystemColumns.ROWTIME.name());
  }

  Expression.Column column(String name, Span span) {
    return Syntax.column(qualifier, name, span);
  }

  /** The key's bytes, which need not be text. They are fit only to be a key again. */
  Expression rawKey(Span span) {
    return column(ROWKEY.name(), span);
  }

  /** The key, or the text of its copy for a record that has none. */
  Expression keyOrCopy(Expression.Column copy) {
    return call("COALESCE", copy.span(), rawKey(copy.span()), cast(copy, SqlType.STRING));
  }

  /** ROWKEY as a value, which spells out a window as KSQL 5.x did. */
  Expression keyText(Span span) {
    Expression key = call(ClassicFunctions.KEY_TEXT, span, rawKey(span));
    KeyWindow window = source.window();
    if (window == null) {
      return key;
    }
    Expression start = cast(column(KeyWindow.START.name(), span), SqlType.STRING);
    Expression end =
        window.isSession()
            ? cast(column(KeyWindow.END.name(), span), SqlType.STRING)
            : new Expression.Literal("-", span);
    return Stream.of(
            new Expression.Literal(" : Window{start=", span),
            start,
            new Expression.Literal(" end=", span),
            end,
            new Expression.Literal("}", span))
        .reduce(key, (left, right) -> plus(left, right));
  }
}
