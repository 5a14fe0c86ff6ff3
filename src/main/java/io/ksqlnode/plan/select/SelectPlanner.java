package io.ksqlnode.plan.select;

import static io.ksqlnode.plan.select.Mistakes.refusal;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.expression.ExpressionTyper;
import io.ksqlnode.plan.node.Explode;
import io.ksqlnode.plan.node.Filter;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Query.Select;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Plans the clauses of one SELECT over the rows of its FROM. */
final class SelectPlanner {

  private final Context context;
  private final Select select;
  private final boolean forPerson;

  /** A person's SELECT may aggregate without GROUP BY, since its result needs no key. */
  SelectPlanner(Context context, Select select, boolean forPerson) {
    this.context = context;
    this.select = select;
    this.forPerson = forPerson;
  }

  Selected plan(Input from) {
    new Clauses(context, select).check(from);
    Input input = filtered(from);
    List<KeyPart> groupBy = keyOf(select.groupBy(), input, "GROUP BY");
    List<KeyPart> partitionBy =
        dropsKey(select) ? List.of() : keyOf(select.partitionBy(), input, "PARTITION BY");
    SelectScope scope = new SelectScope(context, input, select);
    List<Item> items =
        new SelectList(context, input.columns(), scope, select, forPerson).expand(partitionBy);
    checkNames(items);
    boolean groups =
        !select.groupBy().isEmpty()
            || !scope.aggregates().isEmpty()
            || select.window() != null
            || select.having() != null;
    if (!groups) {
      return ungrouped(input, scope, items, partitionBy);
    }
    if (select.groupBy().isEmpty() && !forPerson) {
      throw missingGroupBy(scope);
    }
    return new Grouping(context, input, select, scope, groupBy).plan(items);
  }

  /** Whether this has {@code PARTITION BY NULL}. */
  static boolean dropsKey(Select select) {
    return select.partitionBy().size() == 1
        && select.partitionBy().get(0) instanceof Expression.Literal literal
        && literal.value() == null;
  }

  private Input filtered(Input input) {
    Expression where = select.where();
    if (where == null) {
      return input;
    }
    return context
        .attempt(() -> new RowScope(context, input.columns(), "WHERE").typer().condition(where))
        .map(condition -> input.withNode(new Filter(input.node(), condition)))
        .orElse(input);
  }

  /** The key that a clause gives; none if any of it is wrong. */
  private List<KeyPart> keyOf(List<Expression> expressions, Input input, String clause) {
    ExpressionTyper typer = new RowScope(context, input.columns(), clause).typer();
    Set<Expr> seen = new HashSet<>();
    List<KeyPart> key = new ArrayList<>();
    for (Expression syntax : expressions) {
      context.require(() -> keyPart(typer.type(syntax), syntax, seen)).ifPresent(key::add);
    }
    return key.size() == expressions.size() ? key : List.of();
  }

  private static KeyPart keyPart(Expr value, Expression syntax, Set<Expr> earlier) {
    KeyPart.checkType(value.type(), syntax.span());
    if (!earlier.add(value)) {
      throw refusal("duplicate-key", "this is already in the key", syntax.span(), "take it out");
    }
    return KeyPart.of(value, syntax);
  }

  private void checkNames(List<Item> items) {
    Set<String> names = new HashSet<>();
    for (Item item : items) {
      if (!names.add(item.name()) && item.isValid()) {
        context.report(
            "duplicate-column",
            "the result has two columns called " + item.name(),
            item.span(),
            "rename one of them with AS");
        context.loseShape();
      }
    }
  }

  private DiagnosticException missingGroupBy(SelectScope scope) {
    List<SelectScope.AggregateCall> calls = scope.aggregates();
    String what = select.window() != null ? "WINDOW" : "HAVING";
    return refusal(
        "missing-group-by",
        (calls.isEmpty() ? what : calls.get(0).function().name()) + " needs a GROUP BY",
        calls.isEmpty() ? select.span() : calls.get(0).span(),
        "to aggregate all rows as one, select a constant and group by it");
  }

  /** A table function gives its rows whichever branch is taken, which a CASE would hide. */
  private void checkUnconditional(Item item, int width) {
    if (item.value()
        .contains(
            part -> branches(part).stream().anyMatch(each -> each.columns().length() > width))) {
      context.report(
          "misplaced-table-function",
          "a table function cannot stand in a CASE",
          item.span(),
          "put the CASE into its argument, or select it in a sub-query");
    }
  }

  /** The WHENs and results of a CASE; none of any other expression. */
  private static List<Expr> branches(Expr expression) {
    if (!(expression instanceof Expr.Operation operation)) {
      return List.of();
    }
    List<Expr> operands = operation.operands();
    return switch (operation.operator()) {
      case CASE -> operands;
      case MATCH -> operands.subList(1, operands.size());
      default -> List.of();
    };
  }

  private Selected ungrouped(
      Input input, SelectScope scope, List<Item> items, List<KeyPart> partitionBy) {
    boolean rekeys = !select.partitionBy().isEmpty();
    List<Selected.Key> key =
        (rekeys ? partitionBy : input.key())
            .stream().map(part -> Selected.Key.of(part, items)).toList();
    boolean inPlace = !rekeys || input.hasKey(partitionBy.stream().map(KeyPart::value).toList());
    Join.Partitioning partitioning = inPlace ? input.partitioning() : Join.Partitioning.NONE;
    List<SelectScope.TableCall> calls = scope.tableCalls();
    if (calls.isEmpty()) {
      return new Selected(input.node(), items, key, partitioning, input.time(), select);
    }
    if (input.shape().isTable()) {
      context.report(
          "misplaced-table-function",
          "a table function cannot read a table, which has one row for each key",
          calls.get(0).span(),
          "declare its topic as a stream too, and select from that");
    }
    items.forEach(item -> checkUnconditional(item, scope.width()));
    PlanNode node =
        new Explode(input.node(), calls.stream().map(SelectScope.TableCall::rows).toList());
    int gap = calls.get(0).column() - scope.width();
    Function<Expr.Column, Expr> closeGap =
        column -> column.index() < scope.width() ? column : column.shifted(-gap);
    List<Item> moved =
        items.stream().map(item -> item.withValue(item.value().replaceColumns(closeGap))).toList();
    return new Selected(node, moved, key, partitioning, input.time(), select);
  }
}
