package io.ksqlnode.datagen;

import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.Kind;
import io.ksqlnode.type.Text;
import java.math.BigDecimal;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The {@code iteration} option: counts from {@code start}, and wraps round at {@code restart}. */
final class Iteration implements Generator {
  private final SqlType type;
  private final int scale;
  private final long start;
  private final long step;

  /** The distance from start to restart, and that to the next value. Both are unsigned. */
  private final long span;

  private long offset;

  /** A fraction counts in units of its last digit, so that steps add up exactly. */
  private Iteration(SqlType type, Element option, int scale) {
    this.type = type;
    this.scale = scale;
    start = units(option.get("start"));
    boolean falls = option.has("restart") && units(option.get("restart")) < start;
    long one = BigDecimal.ONE.movePointRight(scale).longValue();
    step = option.has("step") ? units(option.get("step")) : falls ? -one : one;
    long end = step > 0 ? Scalars.greatest(type) : Scalars.least(type);
    long restart = option.has("restart") ? units(option.get("restart")) : end;
    if (step == 0 || restart == start || (restart < start) != (step < 0)) {
      throw option.error("step must lead from start towards restart");
    }
    span = step > 0 ? restart - start : start - restart;
    long initial = option.has("initial") ? units(option.get("initial")) : start;
    offset = step > 0 ? initial - start : start - initial;
    if (Long.compareUnsigned(offset, span) >= 0) {
      throw option.get("initial").mustBe("between start and restart");
    }
  }

  static Generator of(SqlType type, Element option) {
    option.allowOnly(List.of("start", "step", "restart", "initial"));
    if (type instanceof DecimalType decimal) {
      return new Iteration(type, option, decimal.scale());
    }
    IntStream scales = option.json().valueStream().mapToInt(each -> each.decimalValue().scale());
    int scale = type.kind() == Kind.DOUBLE ? Math.max(0, scales.max().orElse(0)) : 0;
    return new Iteration(type, option, Math.min(scale, 18));
  }

  /** True and false in turn. */
  static Generator alternating(Element option) {
    option.allowOnly(List.of("start"));
    if (!option.get("start").json().isBoolean()) {
      throw option.get("start").mustBe("true or false");
    }
    boolean[] last = {!option.get("start").json().asBoolean()};
    return (random, row, column) -> {
      last[0] = !last[0];
      row.setBoolean(column, last[0]);
    };
  }

  @Override
  public void fill(RandomGenerator random, Row row, int column) {
    long value = step > 0 ? start + offset : start - offset;
    offset += Math.abs(step);
    if (Long.compareUnsigned(offset, span) >= 0) {
      offset = Long.remainderUnsigned(offset, span);
    }
    switch (type.kind()) {
      case STRING -> row.setObject(column, Text.of(Long.toString(value)));
      case DECIMAL -> row.setObject(column, BigDecimal.valueOf(value, scale));
      case DOUBLE -> row.setDouble(column, value / Math.pow(10, scale));
      case BIGINT, TIMESTAMP -> row.setLong(column, value);
      default -> row.setInt(column, (int) value);
    }
  }

  private long units(Element number) {
    if (scale == 0) {
      return number.whole(Scalars.least(type), Scalars.greatest(type));
    }
    try {
      return BigDecimal.valueOf(number.number()).movePointRight(scale).longValueExact();
    } catch (ArithmeticException e) {
      throw number.mustBe("a number of at most 18 digits, " + scale + " of them after the point");
    }
  }
}
