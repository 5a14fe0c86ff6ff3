package io.ksqlnode.function.builtin;

import io.ksqlnode.function.Call;
import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.Sql;
import io.ksqlnode.function.operator.Numbers;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.DecimalType;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Functions that drop a number's last digits. */
public final class RoundingFunctions {

  private RoundingFunctions() {}

  @Sql({"FLOOR(x INT) -> INT", "CEIL(x INT) -> INT"})
  public static int whole(int x) {
    return x;
  }

  @Sql({
    "FLOOR(x BIGINT) -> BIGINT",
    "CEIL(x BIGINT) -> BIGINT",
    "TRUNC(x BIGINT) -> BIGINT",
    "ROUND(x BIGINT) -> BIGINT"
  })
  public static long whole(long x) {
    return x;
  }

  @Sql("FLOOR(x DOUBLE) -> DOUBLE")
  @Sql.Doc(
      text =
          "Rounds down. `FLOOR(time TO unit)` rounds a TIMESTAMP or epoch milliseconds, in UTC; a week starts on Monday.",
      example = "FLOOR(-1.5)",
      result = "-2.0")
  public static double floor(double x) {
    return Math.floor(x);
  }

  @Sql("FLOOR(x DECIMAL) -> DECIMAL")
  public static BigDecimal floor(BigDecimal x, DecimalType type) {
    return Numbers.fit(x.setScale(0, RoundingMode.FLOOR), type);
  }

  @Sql("CEIL(x DOUBLE) -> DOUBLE")
  @Sql.Doc(
      text = "Rounds up. `CEIL(time TO unit)` rounds a time, as FLOOR does.",
      example = "CEIL(1.2)",
      result = "2.0")
  public static double ceil(double x) {
    return Math.ceil(x);
  }

  @Sql("CEIL(x DECIMAL) -> DECIMAL")
  public static BigDecimal ceil(BigDecimal x, DecimalType type) {
    return Numbers.fit(x.setScale(0, RoundingMode.CEILING), type);
  }

  @Sql("ROUND(x DOUBLE) -> BIGINT")
  @Sql.Doc(
      text =
          "Rounds to the nearest whole number, or to some decimal places, which may be negative. A half goes up: -1.5 becomes -1.",
      example = "ROUND(12.345, 2)",
      result = "12.350")
  public static long round(double x) {
    return Math.round(Numbers.withinLong(x, SqlType.BIGINT));
  }

  @Sql("ROUND(x BIGINT, places INT) -> BIGINT")
  public static long round(long x, int places) {
    return Numbers.wholePart(nearest(BigDecimal.valueOf(x), places), SqlType.BIGINT);
  }

  @Sql("ROUND(x DOUBLE, places INT) -> DOUBLE")
  public static double round(double x, int places) {
    return nearest(decimal(x), places).doubleValue();
  }

  @Sql(value = "ROUND(x DECIMAL) -> DECIMAL", typedBy = "wholeDigits")
  public static BigDecimal round(BigDecimal x, DecimalType type) {
    return round(x, 0, type);
  }

  @Sql("ROUND(x DECIMAL, places INT) -> DECIMAL")
  public static BigDecimal round(BigDecimal x, int places, DecimalType type) {
    return Numbers.fit(nearest(x, places), type);
  }

  @Sql("TRUNC(x DOUBLE) -> BIGINT")
  @Sql.Doc(
      text =
          "Rounds towards zero, to a whole number or to some decimal places, which may be negative.",
      example = "TRUNC(-12.349, 2)",
      result = "-12.340")
  public static long truncate(double x) {
    return (long) Numbers.withinLong(x, SqlType.BIGINT);
  }

  @Sql("TRUNC(x BIGINT, places INT) -> BIGINT")
  public static long truncate(long x, int places) {
    return Numbers.wholePart(
        toPlaces(BigDecimal.valueOf(x), places, RoundingMode.DOWN), SqlType.BIGINT);
  }

  @Sql("TRUNC(x DOUBLE, places INT) -> DOUBLE")
  public static double truncate(double x, int places) {
    return toPlaces(decimal(x), places, RoundingMode.DOWN).doubleValue();
  }

  @Sql(value = "TRUNC(x DECIMAL) -> DECIMAL", typedBy = "wholeDigits")
  public static BigDecimal truncate(BigDecimal x, DecimalType type) {
    return truncate(x, 0, type);
  }

  @Sql("TRUNC(x DECIMAL, places INT) -> DECIMAL")
  public static BigDecimal truncate(BigDecimal x, int places, DecimalType type) {
    return Numbers.fit(toPlaces(x, places, RoundingMode.DOWN), type);
  }

  /** The type of the digits before the point. A constant, such as 9.5, gets room for a carry. */
  public static SqlType wholeDigits(Call call) {
    DecimalType type = (DecimalType) call.resultType();
    int digits = Math.max(type.precision() - type.scale(), 1);
    if (call.constant(0) instanceof BigDecimal constant) {
      digits = Math.max(digits, nearest(constant, 0).precision());
    }
    return new DecimalType(digits, 0);
  }

  private static BigDecimal nearest(BigDecimal x, int places) {
    return toPlaces(x, places, x.signum() > 0 ? RoundingMode.HALF_UP : RoundingMode.HALF_DOWN);
  }

  /** Places far from the number's own digits change nothing, and would be slow to compute. */
  private static BigDecimal toPlaces(BigDecimal x, int places, RoundingMode mode) {
    if (places >= x.scale()) {
      return x;
    }
    return x.setScale(Math.max(places, x.scale() - x.precision() - 1), mode);
  }

  private static BigDecimal decimal(double x) {
    if (!Double.isFinite(x)) {
      throw new FunctionException("NaN and Infinity cannot be rounded");
    }
    return BigDecimal.valueOf(x);
  }
}
