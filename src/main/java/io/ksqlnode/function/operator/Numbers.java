package io.ksqlnode.function.operator;

import io.ksqlnode.function.FunctionException;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.Kind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** Casts to the numeric types. An integer drops the fraction, and a DECIMAL rounds it half up. */
public final class Numbers {
  /** Parsing takes time that grows with the square of the length. */
  private static final int MAX_LENGTH = 2_000;

  private static final int DIGITS_THAT_ALWAYS_FIT = 18;
  private static final double TWO_TO_THE_63 = 0x1p63;

  // Text is checked first, because the JDK's parsers take a stack trace when they refuse it.
  private static final Pattern WHOLE = Pattern.compile("[+-]?+\\d++");
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?+(?:\\d++(?:\\.\\d*+)?+|\\.\\d++)(?:[eE][+-]?+\\d{1,9})?+");

  private Numbers() {}

  static Object convert(Number value, SqlType to) {
    return switch (to.kind()) {
      case INTEGER -> Arithmetic.toInt(toLong(value, to));
      case BIGINT -> toLong(value, to);
      case DOUBLE -> finite(value.doubleValue());
      default -> fit(toDecimal(value, to), (DecimalType) to);
    };
  }

  static Object parse(String text, SqlType to) {
    boolean whole = to.kind() == Kind.INTEGER || to.kind() == Kind.BIGINT;
    if (text.length() > MAX_LENGTH || !(whole ? WHOLE : NUMBER).matcher(text).matches()) {
      throw new FunctionException(whole ? "it is not a whole number" : "it is not a number");
    }
    if (whole && text.length() <= DIGITS_THAT_ALWAYS_FIT) {
      return convert(Long.parseLong(text), to);
    }
    return to.kind() == Kind.DOUBLE
        ? finite(Double.parseDouble(text))
        : convert(new BigDecimal(text), to);
  }

  private static double finite(double value) {
    if (Double.isInfinite(value)) {
      throw Arithmetic.doesNotFit(SqlType.DOUBLE);
    }
    return value;
  }

  private static long toLong(Number value, SqlType to) {
    if (value instanceof Double real) {
      return (long) withinLong(real, to);
    }
    return value instanceof BigDecimal decimal ? wholePart(decimal, to) : value.longValue();
  }

  /** The same value, unless a long cannot hold its whole part. A failure names the type. */
  public static double withinLong(double value, SqlType to) {
    if (value >= -TWO_TO_THE_63 && value < TWO_TO_THE_63) {
      return value;
    }
    throw Arithmetic.doesNotFit(to);
  }

  /** Drops the fraction. A failure names the type. */
  public static long wholePart(BigDecimal value, SqlType to) {
    BigInteger whole = value.toBigInteger();
    if (whole.bitLength() >= Long.SIZE) {
      throw Arithmetic.doesNotFit(to);
    }
    return whole.longValue();
  }

  private static BigDecimal toDecimal(Number value, SqlType to) {
    if (value instanceof Double real) {
      if (!Double.isFinite(real)) {
        throw Arithmetic.doesNotFit(to);
      }
      return BigDecimal.valueOf(real);
    }
    return value instanceof BigDecimal decimal ? decimal : BigDecimal.valueOf(value.longValue());
  }

  /** Rounds half up to the scale of a type, and fails if the digits are then too many. */
  public static BigDecimal fit(BigDecimal value, DecimalType to) {
    // The size is judged before scaling, which for 1e999999999 would not end.
    long wholeDigits = (long) value.precision() - value.scale();
    if (value.signum() == 0 || wholeDigits < -to.scale()) {
      return BigDecimal.valueOf(0, to.scale());
    }
    if (wholeDigits <= to.precision() - to.scale()) {
      BigDecimal scaled = value.setScale(to.scale(), RoundingMode.HALF_UP);
      if (scaled.precision() <= to.precision()) {
        return scaled;
      }
    }
    throw Arithmetic.doesNotFit(to);
  }
}
