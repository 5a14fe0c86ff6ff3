package io.ksqlnode.function.builtin;

import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.Preparer;
import java.time.DateTimeException;
import java.time.ZoneId;

/** A time zone, named as in {@code Europe/Paris}, {@code UTC} or {@code +02:00}. */
public record Zone(ZoneId id) implements Preparer.CheckedPerRow {
  public static Zone parse(String name) {
    try {
      return new Zone(ZoneId.of(name));
    } catch (DateTimeException e) {
      throw new FunctionException("the time zone is not known");
    }
  }
}
