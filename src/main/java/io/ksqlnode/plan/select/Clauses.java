package io.ksqlnode.plan.select;

import io.ksqlnode.plan.Source;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Query.Emit;
import io.ksqlnode.sql.tree.Query.Select;
import java.util.List;
import java.util.regex.Pattern;

/** Reports the clauses of a SELECT that do not go with each other, or with what it reads. */
record Clauses(Context context, Select select) {
  private static final Pattern SELECT_STREAM = Pattern.compile("(?i)SELECT\\s+STREAM\\s*");

  void check(Input from) {
    if (!context.isClassic() && SELECT_STREAM.matcher(keywords()).matches()) {
      context.report(
          "classic-syntax",
          "SELECT STREAM is KSQL 5.x",
          select.span(),
          "write SELECT, or `STREAM` for a column; a KSQL 5.x file needs ksql.dialect=classic");
    }
    if (select.emit() == Emit.FINAL && select.window() == null) {
      context.report(
          "invalid-emit",
          "EMIT FINAL is for an aggregate with a WINDOW",
          select.span(),
          "add a WINDOW, or write EMIT CHANGES");
    }
    if (!select.partitionBy().isEmpty()
        && (from.shape().isTable() || !select.groupBy().isEmpty())) {
      context.report(
          "invalid-partition-by",
          "PARTITION BY is for streams, and this query gives a table",
          select.partitionBy().get(0).span(),
          "a table gets its key from GROUP BY");
      context.loseShape();
    }
    boolean stateful = from.columns().isJoin() || !select.groupBy().isEmpty();
    for (Source source : stateful ? from.node().sources() : List.<Source>of()) {
      if (source.value().format().equals("KAFKA")) {
        context.report(
            "unsupported-format",
            source.name() + " has values in the KAFKA format, which cannot be grouped or joined",
            select.from().span(),
            "first copy it WITH (VALUE_FORMAT = 'JSON')");
      }
    }
  }

  /** The text before the first item. */
  private String keywords() {
    Span span = select.span();
    return new Span(
            span.file(), span.start(), Math.max(span.start(), select.items().get(0).span().start()))
        .text();
  }
}
