package io.ksqlnode.plan.node;

import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;

/**
 * The window that is part of a key. A session's key holds both bounds; any other holds its start.
 *
 * @param size in milliseconds; 0 for a session, and where a classic source does not say
 */
public record KeyWindow(Type type, long size) {
  public static final Field START = new Field("WINDOWSTART", SqlType.BIGINT);
  public static final Field END = new Field("WINDOWEND", SqlType.BIGINT);

  /** The kinds of window. */
  public enum Type {
    TUMBLING,
    HOPPING,
    SESSION
  }

  public boolean isSession() {
    return type == Type.SESSION;
  }
}
