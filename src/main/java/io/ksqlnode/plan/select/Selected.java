package io.ksqlnode.plan.select;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.plan.node.Project;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.sql.tree.Query.Select;
import io.ksqlnode.type.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A SELECT with everything planned but its last projection, which depends on where the rows go.
 *
 * @param items over the node's row
 * @param time reads a row's event time
 */
record Selected(
    PlanNode node,
    List<Item> items,
    List<Key> key,
    Join.Partitioning partitioning,
    Expr time,
    Select syntax) {

  /** A part of the key, and the positions of the items that select it. */
  record Key(KeyPart part, List<Integer> items) {
    static Key of(KeyPart part, List<Item> items) {
      for (Expr selector : part.selectors()) {
        List<Integer> found =
            IntStream.range(0, items.size())
                .filter(i -> items.get(i).selects(selector, part))
                .boxed()
                .toList();
        if (!found.isEmpty()) {
          return new Key(part, found);
        }
      }
      return new Key(part, List.of());
    }

    boolean isSelected() {
      return !items.isEmpty();
    }
  }

  /** The same without a key, which only a stream can be. */
  Selected withoutKey() {
    return new Selected(node, items, List.of(), Join.Partitioning.NONE, time, syntax);
  }

  /** The positions of the items that are no part of the key. */
  List<Integer> valuePositions() {
    BitSet values = new BitSet();
    values.set(0, items.size());
    key.stream().filter(Key::isSelected).forEach(part -> values.clear(part.items().get(0)));
    return values.stream().boxed().toList();
  }

  List<Item> values() {
    return valuePositions().stream().map(items::get).toList();
  }

  /** The window of the key, which goes when the key does. */
  @Nullable KeyWindow window() {
    return key.isEmpty() ? null : node.shape().window();
  }

  /** Rows of the key, the window's bounds and these values. */
  Project project(List<Item> values) {
    Shape input = node.shape();
    List<Expr> expressions = new ArrayList<>();
    List<Field> fields = new ArrayList<>();
    for (Key each : key) {
      Expr value = each.part().value();
      String name = each.isSelected() ? items.get(each.items().get(0)).name() : each.part().shown();
      expressions.add(value);
      fields.add(new Field(name, value.type()));
    }
    if (window() != null) {
      expressions.add(input.read(input.keyCount()));
      expressions.add(input.read(input.keyCount() + 1));
      fields.addAll(List.of(KeyWindow.START, KeyWindow.END));
    }
    for (Item item : values) {
      expressions.add(item.value());
      fields.add(item.field());
    }
    return new Project(node, expressions, new Shape(input.kind(), fields, key.size(), window()));
  }
}
