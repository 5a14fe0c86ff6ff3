package io.confluent.ksql.function.udaf;

import org.jspecify.annotations.NullUnmarked;

/** An aggregate function that can take a row out again, and so can aggregate a table. */
@NullUnmarked
public interface TableUdaf<I, A, O> extends Udaf<I, A, O> {
  A undo(I valueToUndo, A aggregate);
}
