package io.ksqlnode.sql.tree;

import io.ksqlnode.sql.Span;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A WINDOW clause.
 *
 * @param size the length of a window, or the gap that ends a session
 * @param advance the size, unless the window is hopping
 */
public record Window(
    Kind kind,
    Duration size,
    Duration advance,
    @Nullable Duration retention,
    @Nullable Duration grace,
    Span span) {

  /** How rows are put into windows. */
  public enum Kind {
    TUMBLING,
    HOPPING,
    SESSION
  }
}
