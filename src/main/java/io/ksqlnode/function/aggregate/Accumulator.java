package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;

/**
 * The running state of one aggregate call for one group. Its type says what else it can do: see
 * {@link Retractable} and {@link Commutative}.
 */
public interface Accumulator {
  /**
   * Takes in a row whose arguments start at column {@code first}. Text in the row shares the bytes
   * of its record, so what is kept must be copied.
   */
  void add(Row row, int first, Context context);

  /**
   * Takes in another accumulator of the same call, such as that of a later session. The other stays
   * as it is, and shares nothing mutable with this one afterwards.
   */
  void merge(Accumulator other, Context context);

  /** Sets a column to the result so far. */
  void result(Row out, int column, Context context);

  /** Writes the state. This is a stored format: see {@code docs/state-aggregates.md}. */
  void write(ByteSink out);

  /** Gives a new accumulator the state that {@link #write} wrote, and reads no further. */
  void read(ByteSource in);

  /** About how many bytes of heap this takes. It is asked often, so it counts nothing. */
  int size();

  /** An accumulator that can take a row out again, as an aggregate of a table must. */
  interface Retractable extends Accumulator {
    void remove(Row row, int first, Context context);
  }

  /**
   * An accumulator of small size, whose result depends neither on the order of its rows nor on how
   * they were split before a merge, rounding aside. Only such a one is pre-aggregated or sliced.
   */
  interface Commutative extends Accumulator {}

  /** What an accumulator may ask of the operator that runs it. */
  interface Context {
    /**
     * The place of the current row among the rows of its key, by which merged sessions tell the
     * earlier row from the later. It is 0 where nothing is ever merged.
     */
    long sequence();

    /** The most bytes that an accumulator may keep, which is about what a record can hold. */
    int maxBytes();

    /** Reports a value that was left out of a full collection, as a {@code limit} dead letter. */
    void limit(String message);

    /** Reports a result that is NULL for a fault, as an {@code expression} dead letter. */
    void failed(String message);
  }
}
