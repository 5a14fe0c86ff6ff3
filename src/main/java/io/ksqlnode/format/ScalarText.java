package io.ksqlnode.format;

import com.fasterxml.jackson.core.io.NumberInput;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.Kind;
import io.ksqlnode.type.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Base64;
import java.util.concurrent.TimeUnit;

/** Values from the text that JSON and DELIMITED spell them with. No number ever wraps. */
public final class ScalarText {
  /** The most digits in a number, whose cost grows faster than its length. */
  public static final int MAX_DIGITS = 1000;

  private static final long DAY_MILLIS = TimeUnit.DAYS.toMillis(1);
  private static final int LONG_DIGITS = 19;

  private ScalarText() {}

  /**
   * The boxed value that the text spells.
   *
   * @throws FormatException if it spells none of this type
   */
  public static Object parse(SqlType type, String text) {
    try {
      return switch (type.kind()) {
        case STRING -> Text.of(text);
        case BOOLEAN -> truth(text);
        case INTEGER, DATE, TIME -> narrow(type.kind(), Long.parseLong(text));
        case BIGINT, TIMESTAMP -> Long.parseLong(text);
        case DOUBLE -> real(text);
        case DECIMAL -> fit((DecimalType) type, decimal(text));
        case BYTES -> Blob.of(Base64.getDecoder().decode(text.replace("\r", "").replace("\n", "")));
        case ARRAY, MAP, STRUCT, NULL -> throw notA(type);
      };
    } catch (IllegalArgumentException e) {
      // Its message would quote the record.
      throw notA(type);
    }
  }

  /** A number as a kind that is held in an int. */
  public static int narrow(Kind kind, long value) {
    if (!isInRange(kind, value)) {
      throw outOfRange(kind);
    }
    return (int) value;
  }

  /** Whether a number is a value of a kind that is held in an int. */
  public static boolean isInRange(Kind kind, long value) {
    return kind == Kind.TIME ? value >= 0 && value < DAY_MILLIS : value == (int) value;
  }

  /** The whole part of a number that may have a fraction and an exponent. */
  public static long wholePart(Kind kind, String number) {
    try {
      BigDecimal value = decimal(number);
      long digits = wholeDigits(value);
      if (digits > LONG_DIGITS) {
        throw outOfRange(kind);
      }
      return digits <= 0 ? 0 : value.setScale(0, RoundingMode.DOWN).longValueExact();
    } catch (ArithmeticException | NumberFormatException e) {
      throw outOfRange(kind);
    }
  }

  /** The same number at the type's scale, if that loses no digit. */
  public static BigDecimal fit(DecimalType type, BigDecimal value) {
    if (value.signum() == 0) {
      return BigDecimal.valueOf(0, type.scale());
    }
    if (wholeDigits(value) > type.precision() - type.scale()) {
      throw outOfRange(type);
    }
    if (value.scale() > type.scale() && value.stripTrailingZeros().scale() > type.scale()) {
      throw new FormatException("the number has more digits after the point than " + type);
    }
    return value.setScale(type.scale(), RoundingMode.UNNECESSARY);
  }

  /** Counted without expanding the exponent, which may be vast. */
  private static long wholeDigits(BigDecimal value) {
    return value.signum() == 0 ? 0 : (long) value.precision() - value.scale();
  }

  private static BigDecimal decimal(String text) {
    if (text.length() > MAX_DIGITS + "-.e-".length()) {
      throw new FormatException("a number has more than " + MAX_DIGITS + " digits");
    }
    return new BigDecimal(text);
  }

  private static double real(String text) {
    double value = NumberInput.parseDouble(text, true);
    if (Double.isInfinite(value) && !text.contains("Infinity")) {
      throw outOfRange(Kind.DOUBLE);
    }
    return value;
  }

  private static boolean truth(String text) {
    boolean truth = "true".equalsIgnoreCase(text);
    if (!truth && !"false".equalsIgnoreCase(text)) {
      throw notA(SqlType.BOOLEAN);
    }
    return truth;
  }

  private static FormatException notA(SqlType type) {
    return new FormatException("the text is no valid " + type);
  }

  private static FormatException outOfRange(Object type) {
    return new FormatException("the number is out of range for " + type);
  }
}
