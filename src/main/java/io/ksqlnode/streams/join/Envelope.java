package io.ksqlnode.streams.join;

import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a row of a foreign-key join carries between tasks, in three last columns. A left row holds a
 * subscription to its foreign key for as long as that stays the same. Each has a number, higher
 * than those before it, by which results are put in order again.
 *
 * @param link where the foreign key changes, the number of the subscription that ends: on its last
 *     row, and on the first of the next. Otherwise {@link #NO_LINK}
 * @param last whether the subscription ends here
 */
record Envelope(long subscription, long link, boolean last) {
  static final long NO_LINK = -1;

  private static final List<Field> COLUMNS =
      List.of(
          new Field("SUBSCRIPTION", SqlType.BIGINT),
          new Field("LINK", SqlType.BIGINT),
          new Field("LAST", SqlType.BOOLEAN));

  static List<Field> around(List<Field> columns) {
    return Stream.concat(columns.stream(), COLUMNS.stream()).toList();
  }

  /** An event with room for a row of this shape and an envelope. */
  static Event carrier(Shape shape) {
    return new Event(around(shape.columns()).size());
  }

  static Envelope of(Row row) {
    int first = row.width() - COLUMNS.size();
    return new Envelope(row.getLong(first), row.getLong(first + 1), row.getBoolean(first + 2));
  }

  /** Fills the carrier with the event and this envelope. */
  Event wrap(Event event, Event carrier) {
    int first = event.row.width();
    carrier.row.setFrom(0, event.row, 0, first);
    carrier.row.setLong(first, subscription);
    carrier.row.setLong(first + 1, link);
    carrier.row.setBoolean(first + 2, last);
    return carrier.causedBy(event);
  }
}
