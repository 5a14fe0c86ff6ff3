package io.ksqlnode.plan.catalog;

import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.plan.select.Mistakes;
import io.ksqlnode.plan.select.SystemColumns;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.Span;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The WITH properties that say which column holds a source's event time. */
record TimestampProperty(WithClause with, Step step) {
  /** The TIMESTAMP column, if there is one and nothing is wrong with it. */
  Source.@Nullable TimestampColumn column(Shape shape) {
    Diagnostics diagnostics = step.diagnostics();
    String name = with.column("TIMESTAMP").orElse(null);
    String format = with.text("TIMESTAMP_FORMAT").orElse(null);
    if (name == null) {
      if (format != null && !with.isMisspelt()) {
        String message = "TIMESTAMP_FORMAT has no effect without TIMESTAMP";
        diagnostics.add(
            Diagnostic.warning("unused-property", message, with.span("TIMESTAMP_FORMAT")));
      }
      return null;
    }
    int index = Field.indexOf(shape.columns(), name);
    if (index < 0 && !name.equals(SystemColumns.ROWTIME.name())) {
      List<String> names = Field.names(shape.columns());
      String hint = Mistakes.nearest(name, names, "name a column of the key or the value");
      with.report("TIMESTAMP", "there is no column " + name + " to take the time from", hint);
    }
    if (index < 0 || !holdsTime(shape.columns().get(index), format)) {
      return null;
    }
    Source.TimestampColumn column = new Source.TimestampColumn(name, format);
    Span span = with.span("TIMESTAMP_FORMAT");
    return diagnostics.attempt(() -> step.planner().eventTime(column, shape, span)).isPresent()
        ? column
        : null;
  }

  private boolean holdsTime(Field column, @Nullable String format) {
    SqlType type = column.type();
    boolean isText = type.equals(SqlType.STRING);
    if (isText ? format != null : format == null && isInstant(type)) {
      return true;
    }
    if (isText) {
      with.reportMissing("TIMESTAMP_FORMAT", "say how " + column.name() + " spells a time");
    } else if (isInstant(type)) {
      with.report("TIMESTAMP_FORMAT", "TIMESTAMP_FORMAT is for a STRING column", "take it out");
    } else if (!type.equals(SqlType.NULL)) {
      with.report(
          "TIMESTAMP",
          column.name() + " is " + type + ", which cannot be a record's time",
          "use a BIGINT of milliseconds, a TIMESTAMP, or a STRING with TIMESTAMP_FORMAT");
    }
    return false;
  }

  private static boolean isInstant(SqlType type) {
    return type.equals(SqlType.BIGINT) || type.equals(SqlType.TIMESTAMP);
  }
}
