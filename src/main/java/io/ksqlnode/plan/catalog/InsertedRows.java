package io.ksqlnode.plan.catalog;

import static io.ksqlnode.plan.select.Mistakes.nearest;
import static io.ksqlnode.plan.select.Mistakes.refusal;

import io.ksqlnode.plan.InsertedRow;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.select.SystemColumns;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Statement;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Identifiers;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Plans INSERT INTO ... VALUES. */
final class InsertedRows {
  private InsertedRows() {}

  static InsertedRow plan(Statement.InsertValues written, Step step) {
    Statement.InsertValues insert = (Statement.InsertValues) step.modern(written);
    Name name = insert.target();
    Source target = writable(name, step);
    if (target.window() != null) {
      throw refusal(
          "invalid-insert",
          name + " is windowed, and VALUES cannot give a window",
          name.span(),
          "insert into the stream that it is made from");
    }
    List<Field> fields = new ArrayList<>(target.shape().columns());
    List<Name> columns = columnsOf(insert, fields);
    fields.add(SystemColumns.ROWTIME);
    List<Expr> values = new ArrayList<>();
    fields.forEach(field -> values.add(new Expr.Literal(null, field.type())));
    Set<String> given = new HashSet<>();
    for (int i = 0; i < columns.size(); i++) {
      Name column = columns.get(i);
      Expression value = insert.values().get(i);
      if (!given.add(column.text())) {
        step.report("duplicate-column", column + " is given twice", column.span(), "take one out");
      }
      step.diagnostics().check(() -> assign(values, indexOf(column, fields, target), value, step));
    }
    checkKey(target, columns, insert);
    Expr time = values.remove(values.size() - 1);
    boolean timed = !time.equals(new Expr.Literal(null, SqlType.BIGINT));
    return new InsertedRow(target, List.copyOf(values), timed ? time : null, written);
  }

  /** A source that statements may write to. */
  static Source writable(Name name, Step step) {
    Source target = step.names().source(name);
    if (target.readOnly()) {
      throw refusal(
          "read-only",
          name + " is declared with CREATE SOURCE, so nothing can be inserted into it",
          name.span(),
          "declare it without SOURCE");
    }
    return target;
  }

  /** The columns that are listed, or else the key's and then the value's. */
  private static List<Name> columnsOf(Statement.InsertValues insert, List<Field> fields) {
    List<Name> columns = insert.columns();
    if (columns.isEmpty()) {
      columns = fields.stream().map(field -> new Name(field.name(), insert.span())).toList();
    }
    if (columns.size() != insert.values().size()) {
      throw refusal(
          "invalid-insert",
          "there are " + insert.values().size() + " values for " + columns.size() + " columns",
          insert.target().span(),
          "give one for each of " + columns);
    }
    return columns;
  }

  private static int indexOf(Name column, List<Field> fields, Source target) {
    int index = Field.indexOf(fields, column.text());
    if (index >= 0) {
      return index;
    }
    if (target.columns().stream().anyMatch(each -> each.field().name().equals(column.text()))) {
      throw refusal(
          "invalid-insert", "a header column cannot be written", column.span(), "leave it out");
    }
    List<String> names = Field.names(fields);
    throw refusal(
        "unknown-column",
        target.name() + " has no column " + column + " to write",
        column.span(),
        nearest(column.text(), names, "its columns are " + String.join(", ", names)));
  }

  private static void assign(List<Expr> values, int index, Expression value, Step step) {
    SqlType type = values.get(index).type();
    if (!type.equals(SqlType.NULL)) {
      values.set(index, step.planner().constant(value, type));
    }
  }

  private static void checkKey(Source target, List<Name> columns, Statement.InsertValues insert) {
    List<String> names = columns.stream().map(Name::text).toList();
    for (Field key : target.isTable() ? target.key().fields() : List.<Field>of()) {
      int index = names.indexOf(key.name());
      if (index < 0
          || (insert.values().get(index) instanceof Expression.Literal literal
              && literal.value() == null)) {
        throw refusal(
            "missing-key",
            "a row of the table " + target.name() + " needs its key",
            insert.target().span(),
            "give a value for " + Identifiers.written(key.name()));
      }
    }
  }
}
