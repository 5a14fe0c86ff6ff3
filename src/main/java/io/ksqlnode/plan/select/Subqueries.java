package io.ksqlnode.plan.select;

import static io.ksqlnode.plan.select.Mistakes.refusal;

import io.ksqlnode.plan.expression.Conversions;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.plan.node.Union;
import io.ksqlnode.plan.select.Binding.Role;
import io.ksqlnode.sql.Span;
import io.ksqlnode.type.Coercions;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Makes the result of a SELECT, or of a UNION ALL of several, the input of another. */
final class Subqueries {
  private Subqueries() {}

  static Input of(List<Selected> branches, String qualifier) {
    List<Selected> aligned =
        branches.size() == 1 ? List.of(keyed(branches.get(0))) : align(branches);
    List<PlanNode> nodes = aligned.stream().map(Subqueries::withTime).toList();
    Selected first = aligned.get(0);
    PlanNode node = nodes.size() == 1 ? nodes.get(0) : new Union(nodes);
    Shape shape = node.shape();
    Binding[] selected = new Binding[first.items().size()];
    List<KeyPart> key = new ArrayList<>();
    for (Selected.Key part : first.key()) {
      if (part.isSelected()) {
        Binding binding = bind(qualifier, shape, key.size(), Role.KEY);
        selected[part.items().get(0)] = binding;
        key.add(KeyPart.of(binding));
      } else {
        Expr hidden = shape.read(key.size());
        String shown = part.part().shown() + " (in the sub-query too)";
        key.add(new KeyPart(hidden, List.of(), List.of(), true, shown));
      }
    }
    int next = shape.firstValue();
    for (int position : first.valuePositions()) {
      selected[position] = bind(qualifier, shape, next++, Role.VALUE);
    }
    String name = qualifier.isEmpty() ? "the sub-query" : qualifier;
    Columns columns = new Columns(qualifier, name, withImplicit(selected, qualifier, shape));
    Join.Partitioning partitioning =
        nodes.size() == 1 ? first.partitioning() : Join.Partitioning.NONE;
    return new Input(node, columns, key, partitioning, shape.readLast());
  }

  /** A stream keeps its key only if all of it is selected. A table cannot be without one. */
  private static Selected keyed(Selected selected) {
    boolean keeps =
        selected.node().shape().isTable()
            || selected.key().stream().allMatch(Selected.Key::isSelected);
    return keeps ? selected : selected.withoutKey();
  }

  private static PlanNode withTime(Selected selected) {
    List<Item> values = new ArrayList<>(selected.values());
    String name = SystemColumns.ROWTIME.name();
    values.add(new Item(name, selected.time(), Item.Form.STAR, selected.syntax().span()));
    return selected.project(values);
  }

  /** Adds ROWTIME and the window's bounds, unless a selected column has the name. */
  private static List<Binding> withImplicit(Binding[] selected, String qualifier, Shape shape) {
    List<Binding> bindings = new ArrayList<>(List.of(selected));
    for (int i = shape.keyCount(); i < shape.firstValue(); i++) {
      bindings.add(bind(qualifier, shape, i, Role.WINDOW_BOUND));
    }
    bindings.add(bind(qualifier, shape, shape.columns().size() - 1, Role.PSEUDO));
    Set<String> names = new HashSet<>();
    return bindings.stream().filter(binding -> names.add(binding.name())).toList();
  }

  private static Binding bind(String qualifier, Shape shape, int index, Role role) {
    return new Binding(qualifier, shape.columns().get(index).name(), shape.read(index), role);
  }

  /** Gives every branch the same types, and the key in the positions where the first has it. */
  private static List<Selected> align(List<Selected> branches) {
    Selected first = keyed(branches.get(0));
    List<SqlType> types = new ArrayList<>();
    first.items().forEach(item -> types.add(item.value().type()));
    for (Selected branch : branches) {
      checkBranch(branch, first);
      for (int i = 0; i < types.size(); i++) {
        types.set(i, commonType(types.get(i), branch.items().get(i)));
      }
    }
    return branches.stream().map(branch -> aligned(branch, first, types)).toList();
  }

  private static void checkBranch(Selected branch, Selected first) {
    Span span = branch.syntax().span();
    Shape shape = branch.node().shape();
    if (shape.isTable()) {
      throw refusal(
          "invalid-union",
          "UNION ALL is for streams, and this gives a table",
          span,
          "unite the streams in a sub-query, and aggregate that");
    }
    if (branch.items().size() != first.items().size()) {
      String message = "this SELECT has %d columns, but the first of the UNION ALL has %d";
      throw refusal(
          "invalid-union",
          message.formatted(branch.items().size(), first.items().size()),
          span,
          "select the same columns in each, in the same order");
    }
    if (!first.key().isEmpty() && !Objects.equals(shape.window(), first.window())) {
      throw refusal(
          "invalid-union",
          "this SELECT is not windowed as the first of the UNION ALL is",
          span,
          "unite streams whose keys have the same window");
    }
  }

  private static SqlType commonType(SqlType soFar, Item item) {
    if (soFar.equals(SqlType.NULL) || !item.isValid()) {
      throw Mistakes.alreadyReported();
    }
    SqlType type = item.value().type();
    return Coercions.commonType(soFar, type)
        .orElseThrow(
            () ->
                refusal(
                    "type-mismatch",
                    "this is "
                        + type
                        + ", but the column is "
                        + soFar
                        + " earlier in the UNION ALL",
                    item.span(),
                    "CAST it to " + soFar));
  }

  private static Selected aligned(Selected branch, Selected first, List<SqlType> types) {
    List<Item> items = new ArrayList<>();
    for (Item item : branch.items()) {
      items.add(item.withValue(Conversions.cast(item.value(), types.get(items.size()))));
    }
    List<Selected.Key> key = new ArrayList<>();
    for (Selected.Key part : first.key()) {
      int position = part.items().get(0);
      Expr value =
          branch.key().stream()
              .filter(own -> own.items().contains(position))
              .map(own -> Conversions.cast(own.part().value(), types.get(position)))
              .findFirst()
              .orElse(items.get(position).value());
      key.add(new Selected.Key(part.part().withValue(value), List.of(position)));
    }
    return new Selected(
        branch.node(), items, key, Join.Partitioning.NONE, branch.time(), branch.syntax());
  }
}
