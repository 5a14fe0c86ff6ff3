package io.ksqlnode.node;

import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.Formats;
import io.ksqlnode.format.RowWriter;
import io.ksqlnode.plan.Source;
import io.ksqlnode.streams.flow.Router;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import java.util.Optional;
import java.util.OptionalInt;

/** Tells which partition of a table's topic holds a key, so that a look-up need read no other. */
public final class KeyPlacement {
  private final Optional<RowWriter> writer;
  private final boolean written;

  /** An instance serves one thread. */
  public KeyPlacement(Source table, Compilation compilation) {
    Formats formats = compilation.formats();
    // A registry's key starts with an id that only registering would tell, and 0.0 equals -0.0.
    boolean predictable =
        !formats.named(table.key().format()).orElseThrow().infersColumns()
            && table.key().columnHolding(SqlType.DOUBLE::equals).isEmpty();
    writer = predictable ? Optional.of(formats.codec(table.key()).writer(0)) : Optional.empty();
    written =
        compilation.program().queries().stream().anyMatch(query -> query.sink().equals(table));
  }

  /** Where Kafka's Java producer puts the key, if that can be told. */
  public OptionalInt partition(Row key, int partitions) {
    try {
      return writer
          .map(known -> known.write(key))
          .map(bytes -> OptionalInt.of(Router.ofKey(bytes, partitions)))
          .orElse(OptionalInt.empty());
    } catch (FormatException unwritable) {
      return OptionalInt.empty();
    }
  }

  /** Whether a key that is not in its partition is in none. Other producers hash in other ways. */
  public boolean isCertain() {
    return written;
  }
}
