package io.ksqlnode.streams.flow;

import java.util.Locale;

/** Why a record became a dead letter. {@code toString} gives the name that users see. */
public enum Reason {
  UNREADABLE,
  TIMESTAMP,
  NULL_KEY,
  LATE,
  UNWRITABLE,
  EXPRESSION,
  LIMIT;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
