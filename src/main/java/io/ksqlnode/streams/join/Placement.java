package io.ksqlnode.streams.join;

import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.Formats;
import io.ksqlnode.plan.Source;
import io.ksqlnode.streams.flow.Router;
import io.ksqlnode.type.Field;
import java.util.List;

/** How a side's rows are spread over tasks. Sides that are placed equally need not move. */
sealed interface Placement {
  int partitions();

  /** In no way that follows from the join's key. */
  record Anywhere(int partitions) implements Placement {}

  /** By {@link Router#byColumns} of the join's key. */
  record ByColumns(int partitions) implements Placement {}

  /**
   * Where a producer put the bytes of the record's key. Producers hash differently, so this is
   * never imitated: if one side must move, the other does too.
   *
   * @param bytes all that decides those bytes, given the key's value
   */
  record ByKeyBytes(List<Object> bytes, int partitions) implements Placement {}

  static Placement of(Source source, Formats formats, int partitions) {
    Encoding key = source.key();
    // A registry's format starts with the id of a schema, which each topic has for itself.
    boolean ownIds = formats.named(key.format()).orElseThrow().infersColumns();
    List<?> columns = key.wrapped() ? key.fields() : Field.types(key.fields());
    return new ByKeyBytes(
        List.of(key.format(), columns, key.options(), ownIds ? key.topic() : ""), partitions);
  }

  /** Where both sides are to lie, with as few of them moved as can be. */
  static Placement shared(Placement left, Placement right) {
    if (left instanceof ByColumns || (left instanceof ByKeyBytes && left.equals(right))) {
      return left;
    }
    return right instanceof ByColumns
        ? right
        : new ByColumns(Math.max(left.partitions(), right.partitions()));
  }
}
