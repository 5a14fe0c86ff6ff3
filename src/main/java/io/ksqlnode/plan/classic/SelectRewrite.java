package io.ksqlnode.plan.classic;

import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.classic.ClassicFrom.Found;
import io.ksqlnode.plan.select.SystemColumns;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.BinaryOperator;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Printer;
import io.ksqlnode.sql.tree.Query.Select;
import io.ksqlnode.sql.tree.SelectItem;
import io.ksqlnode.sql.tree.UnaryOperator;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Rewrites a classic SELECT so that each item has its classic name, and its key is one of text. */
final class SelectRewrite {
  private final Select select;
  private final ClassicFrom from;
  private final ExpressionRewrite ofRow;
  private final ExpressionRewrite ofResult;

  /** The items as written, with any {@code *} spelt out and every name filled in. */
  private final List<SelectItem> items = new ArrayList<>();

  /** A sink has the key and the time in its records, so only a person is shown them as columns. */
  SelectRewrite(Select select, ClassicDialect dialect, boolean forPerson) {
    this.select = select;
    this.from = new ClassicFrom(select.from(), dialect.names());
    boolean windowed =
        select.window() != null
            || from.sources().stream().anyMatch(each -> each.source().window() != null);
    this.ofRow = new ExpressionRewrite(dialect, from::value, from::value, windowed);
    this.ofResult = new ExpressionRewrite(dialect, this::afterGrouping, from::value, windowed);
    int position = 0;
    for (SelectItem item : select.items()) {
      if (item instanceof SelectItem.Single single) {
        items.add(named(single, position++));
      } else {
        items.addAll(item instanceof SelectItem.AllColumns star ? spelt(star) : List.of(item));
      }
    }
    items.removeIf(
        item -> !forPerson && nameOf(item).filter(ClassicSource::isImplicit).isPresent());
  }

  Select select() {
    List<SelectItem> modern = new ArrayList<>();
    for (SelectItem item : items) {
      modern.add(
          item instanceof SelectItem.Single single
              ? new SelectItem.Single(
                  ofResult.apply(single.expression()), single.alias(), item.span())
              : item);
    }
    List<Expression> partitionBy =
        select.partitionBy().stream().map(this::unaliased).map(this::key).toList();
    return new Select(
        modern,
        from.rewrite(select.from(), ofRow),
        select.window(),
        where(partitionBy),
        select.groupBy().stream().map(this::group).toList(),
        partitionBy,
        ofResult.applyIfAny(select.having()),
        select.emit(),
        select.limit(),
        select.span());
  }

  /** KSQL 5.x drops a row that PARTITION BY would leave without a key. */
  private @Nullable Expression where(List<Expression> partitionBy) {
    Expression where = ofRow.applyIfAny(select.where());
    for (Expression key : partitionBy) {
      Span span = key.span();
      Expression hasKey =
          Syntax.call(
              ClassicFunctions.HAS_KEY,
              span,
              new Expression.Unary(UnaryOperator.IS_NULL, key, span));
      where =
          where == null ? hasKey : new Expression.Binary(BinaryOperator.AND, where, hasKey, span);
    }
    return where;
  }

  /** The column of the result that is a copy of its key, which is then the sink's {@code KEY=}. */
  Optional<String> keyColumn() {
    List<Expression> key =
        select.groupBy().isEmpty()
            ? select.partitionBy().stream().map(this::unaliased).toList()
            : select.groupBy();
    if (key.size() > 1) {
      return Optional.empty();
    }
    Optional<?> wanted =
        key.isEmpty() ? from.keyCopy(select.from()) : Optional.of(identity(key.get(0)));
    return items.stream()
        .filter(
            item ->
                item instanceof SelectItem.Single single
                    && wanted.equals(Optional.of(identity(single.expression()))))
        .findFirst()
        .flatMap(SelectRewrite::nameOf);
  }

  /** What is equal for two spellings of the same column or expression. */
  private Object identity(Expression expression) {
    return from.find(expression)
        .<Object>map(found -> found)
        .orElseGet(() -> Printer.print(expression));
  }

  private static Optional<String> nameOf(SelectItem item) {
    Name alias = item instanceof SelectItem.Single single ? single.alias() : null;
    return Optional.ofNullable(alias).map(Name::text);
  }

  private SelectItem named(SelectItem.Single item, int position) {
    Expression expression = item.expression();
    boolean unknown = expression instanceof Expression.Column && from.find(expression).isEmpty();
    if (item.alias() != null || unknown) {
      return item;
    }
    String name = path(expression).orElse("KSQL_COL_" + position);
    return new SelectItem.Single(expression, new Name(name, item.span()), item.span());
  }

  /** The name of a column, or {@code A__B__C} for {@code a->b->c}. */
  private Optional<String> path(Expression expression) {
    return expression instanceof Expression.Dereference field
        ? path(field.struct()).map(struct -> struct + "__" + field.field().text())
        : from.find(expression).map(from::label);
  }

  private List<SelectItem> spelt(SelectItem.AllColumns star) {
    Name only = star.source();
    Span span = star.span();
    List<SelectItem> all = new ArrayList<>();
    for (ClassicSource source : from.sources()) {
      if (only == null || only.text().equals(source.qualifier())) {
        List<Field> fields = new ArrayList<>(List.of(SystemColumns.ROWTIME, ClassicSource.ROWKEY));
        fields.addAll(source.source().value().fields());
        String prefix = from.isJoin() ? source.qualifier() + "_" : "";
        for (Field field : fields) {
          Name name = new Name(prefix + field.name(), span);
          all.add(new SelectItem.Single(source.column(field.name(), span), name, span));
        }
      }
    }
    return all.isEmpty() ? List.of(star) : all;
  }

  /** PARTITION BY names a column of the result, or else one of the source. */
  private Expression unaliased(Expression key) {
    if (key instanceof Expression.Column column && column.source() == null) {
      for (SelectItem item : items) {
        if (item instanceof SelectItem.Single single
            && nameOf(item).equals(Optional.of(column.name().text()))) {
          return single.expression();
        }
      }
    }
    return key;
  }

  private Expression group(Expression expression) {
    boolean isRowKey = from.find(expression).filter(SelectRewrite::isRowKey).isPresent();
    return isRowKey || select.groupBy().size() == 1 ? key(expression) : ofRow.apply(expression);
  }

  /** A stream that is keyed by its KEY= column keeps the key that its records have. */
  private Expression key(Expression expression) {
    Found found = from.find(expression).orElse(null);
    if (found != null && isRowKey(found) && found.owner().source().window() == null) {
      return found.owner().rawKey(expression.span());
    }
    return found != null && isStreamsKeyCopy(found)
        ? found.owner().keyOrCopy((Expression.Column) expression)
        : ofRow.apply(expression);
  }

  /** Rows that are grouped by their key all have the same copy of it, so any one will do. */
  private Expression afterGrouping(Expression.Column column) {
    Optional<Found> found = from.find(column).filter(this::isStreamsKeyCopy);
    boolean grouped =
        found.isPresent()
            && select.groupBy().size() == 1
            && found.equals(from.find(select.groupBy().get(0)));
    return grouped ? Syntax.call("MAX", column.span(), column) : from.value(column);
  }

  private boolean isStreamsKeyCopy(Found column) {
    Source source = column.owner().source();
    if (from.isJoin()
        || source.isTable()
        || source.window() != null
        || !column.isKey()
        || isRowKey(column)) {
      return false;
    }
    List<Field> fields = source.value().fields();
    SqlType type = fields.get(Field.indexOf(fields, column.name())).type();
    return type.kind().isNumeric() || type.equals(SqlType.STRING);
  }

  private static boolean isRowKey(Found column) {
    return column.name().equals(ClassicSource.ROWKEY.name());
  }
}
