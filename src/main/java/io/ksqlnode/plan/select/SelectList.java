package io.ksqlnode.plan.select;

import static io.ksqlnode.plan.select.Mistakes.refusal;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.select.Binding.Role;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Query.Select;
import io.ksqlnode.sql.tree.SelectItem;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Types and names the items of a SELECT, and spells out each {@code *}. */
final class SelectList {
  private final Context context;
  private final Columns columns;
  private final SelectScope scope;
  private final Select select;
  private final boolean showsBounds;
  private final Aliases aliases;
  private final List<Item> items = new ArrayList<>();

  /** A sink keeps a window in its key, so only a person wants {@code *} to show its bounds. */
  SelectList(
      Context context, Columns columns, SelectScope scope, Select select, boolean forPerson) {
    this.context = context;
    this.columns = columns;
    this.scope = scope;
    this.select = select;
    this.showsBounds = forPerson || columns.isJoin();
    this.aliases = new Aliases(columns.names());
  }

  /** The items. A {@code *} selects the new key too, if there is a PARTITION BY. */
  List<Item> expand(List<KeyPart> partitionBy) {
    for (SelectItem item : select.items()) {
      if (item instanceof SelectItem.Single single) {
        items.add(single(single));
      } else if (item instanceof SelectItem.AllFields fields) {
        context.require(() -> fields(fields)).ifPresent(items::addAll);
      } else if (item instanceof SelectItem.AllColumns star) {
        context.require(() -> star(star)).ifPresent(items::addAll);
      }
    }
    select.items().stream()
        .filter(SelectItem.AllColumns.class::isInstance)
        .findFirst()
        .ifPresent(star -> addMissing(partitionBy, star.span()));
    return items;
  }

  private Item single(SelectItem.Single single) {
    Expression syntax = single.expression();
    Optional<Expr> value = context.attempt(() -> typed(syntax));
    Name alias = single.alias();
    String name = alias == null ? nameOf(syntax, value.isPresent()) : alias.text();
    Item.Form form = syntax instanceof Expression.Column ? Item.Form.COLUMN : Item.Form.EXPRESSION;
    return new Item(name, value.orElse(Item.UNKNOWN), form, single.span());
  }

  private Expr typed(Expression syntax) {
    Expr value = context.typer(scope).type(syntax);
    if (value.type().equals(SqlType.NULL)) {
      throw refusal(
          "untyped-null", "this NULL has no type", syntax.span(), "write CAST(NULL AS STRING)");
    }
    return value;
  }

  private String nameOf(Expression syntax, boolean valid) {
    if (!(syntax instanceof Expression.Column column)) {
      return aliases.of(syntax);
    }
    if (!valid) {
      // What was meant is unknown, so a later query may rightly use any name.
      context.loseShape();
    }
    return valid && !scope.isOwnBound(column)
        ? columns.label(columns.resolve(column))
        : column.name().text();
  }

  private List<Item> fields(SelectItem.AllFields syntax) {
    Expr value = context.typer(scope).type(syntax.struct());
    if (!(value.type() instanceof SqlType.StructType struct)) {
      throw refusal(
          "type-mismatch",
          "->* needs a STRUCT, but this is " + value.type(),
          syntax.struct().span(),
          "select it without ->*");
    }
    List<Item> fields = new ArrayList<>();
    for (Field field : struct.fields()) {
      Expr read = new Expr.StructField(value, fields.size());
      fields.add(new Item(field.name(), read, Item.Form.EXPRESSION, syntax.span()));
    }
    return fields;
  }

  private List<Item> star(SelectItem.AllColumns star) {
    Name source = star.source();
    if (source != null) {
      columns.checkQualifier(source);
    }
    List<String> qualifiers = columns.qualifiers();
    List<Role> roles = starRoles();
    Comparator<Binding> order = Comparator.comparing(each -> qualifiers.indexOf(each.qualifier()));
    if (!select.partitionBy().isEmpty()) {
      order = order.thenComparing(each -> roles.indexOf(each.role()));
    }
    return columns.all().stream()
        .filter(each -> source == null || each.qualifier().equals(source.text()))
        .filter(each -> roles.contains(each.role()))
        .filter(each -> showsBounds || each.role() != Role.WINDOW_BOUND)
        .sorted(order)
        .map(each -> new Item(columns.starLabel(each), each.column(), Item.Form.STAR, star.span()))
        .toList();
  }

  /** As in ksqlDB, PARTITION BY puts the old key last, and shows a join's pseudo columns. */
  private List<Role> starRoles() {
    return columns.isJoin() && !select.partitionBy().isEmpty()
        ? List.of(Role.VALUE, Role.PSEUDO, Role.KEY, Role.WINDOW_BOUND, Role.JOIN_KEY)
        : List.of(Role.VALUE, Role.KEY, Role.WINDOW_BOUND, Role.JOIN_KEY);
  }

  private void addMissing(List<KeyPart> key, Span star) {
    for (int i = 0; i < key.size(); i++) {
      KeyPart part = key.get(i);
      if (items.stream().noneMatch(item -> item.selects(part.value(), part))) {
        String name = nameOf(select.partitionBy().get(i), true);
        items.add(new Item(name, part.value(), Item.Form.STAR, star));
      }
    }
  }
}
