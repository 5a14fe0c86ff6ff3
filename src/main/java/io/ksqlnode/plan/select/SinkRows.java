package io.ksqlnode.plan.select;

import io.ksqlnode.plan.node.Project;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.SelectItem;
import java.util.ArrayList;
import java.util.List;

/** The rows that a persistent query writes: each key column once, and at least one value. */
final class SinkRows {
  private SinkRows() {}

  static Project of(Selected selected, Context context) {
    checkKey(selected, context);
    checkValues(selected, selected.values(), context);
    return selected.project(selected.values());
  }

  /** Reports a reserved name, and a result that has none of these values. */
  static void checkValues(Selected selected, List<Item> values, Context context) {
    for (Item item : selected.items()) {
      if (item.form() != Item.Form.STAR
          && SystemColumns.isReserved(item.name())
          && item.isValid()) {
        context.report(
            "reserved-name",
            item.name() + " is reserved, so a result's column cannot be called that",
            item.span(),
            "give it another name with AS");
        context.loseShape();
      }
    }
    if (values.isEmpty() && !context.isShapeLost()) {
      context.report(
          "no-value-column",
          "the result has a key, but no value",
          selectList(selected),
          "select another column, or a copy of the key: AS_VALUE(key) AS copy");
      context.loseShape();
    }
  }

  /** Reports each part of the key that is not selected exactly once. */
  static void checkKey(Selected selected, Context context) {
    boolean known = !context.isShapeLost() && selected.items().stream().allMatch(Item::isValid);
    List<String> missing = new ArrayList<>();
    for (Selected.Key key : selected.key()) {
      if (!key.isSelected()) {
        missing.add(key.part().shown());
        context.loseShape();
      } else if (key.items().size() > 1) {
        Item again = selected.items().get(key.items().get(1));
        context.report(
            "duplicate-key",
            "the key is selected twice",
            again.span(),
            "select it once, and copy it into the value with AS_VALUE(" + key.part().shown() + ")");
        context.loseShape();
      }
    }
    if (known && !missing.isEmpty()) {

      context.report(
          "missing-key",
          "the result's key is not selected",
          selectList(selected),
          "add " + String.join(" and ", missing) + " to the SELECT");
    }
  }

  private static Span selectList(Selected selected) {
    List<SelectItem> items = selected.syntax().items();
    return items.isEmpty()
        ? selected.syntax().span()
        : items.get(0).span().to(items.get(items.size() - 1).span());
  }
}
