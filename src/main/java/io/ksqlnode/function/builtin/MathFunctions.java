package io.ksqlnode.function.builtin;

import io.ksqlnode.function.Sql;
import io.ksqlnode.function.operator.Arithmetic;
import io.ksqlnode.type.SqlType;
import java.math.BigDecimal;
import java.util.concurrent.ThreadLocalRandom;

/** Functions of real numbers. Outside its domain a function gives NaN, as in Java. */
public final class MathFunctions {
  private MathFunctions() {}

  @Sql("SQRT(x DOUBLE) -> DOUBLE")
  @Sql.Doc(text = "The square root.", example = "SQRT(9)", result = "3")
  public static double sqrt(double x) {
    return Math.sqrt(x);
  }

  @Sql("CBRT(x DOUBLE) -> DOUBLE")
  @Sql.Doc(text = "The cube root.", example = "CBRT(-8)", result = "-2")
  public static double cbrt(double x) {
    return Math.cbrt(x);
  }

  @Sql("EXP(x DOUBLE) -> DOUBLE")
  @Sql.Doc(text = "The number e to a power.", example = "EXP(0)", result = "1")
  public static double exp(double x) {
    return Math.exp(x);
  }

  @Sql("LN(x DOUBLE) -> DOUBLE")
  @Sql.Doc(text = "The natural logarithm.", example = "LN(1)", result = "0")
  public static double ln(double x) {
    return Math.log(x);
  }

  @Sql("SIN(x DOUBLE) -> DOUBLE")
  @Sql.Doc(text = "The sine of an angle in radians.", example = "SIN(PI() / 2)", result = "1")
  public static double sin(double x) {
    return Math.sin(x);
  }

  @Sql("COS(x DOUBLE) -> DOUBLE")
  @Sql.Doc(text = "The cosine of an angle in radians.", example = "COS(PI())", result = "-1")
  public static double cos(double x) {
    return Math.cos(x);
  }

  @Sql("TAN(x DOUBLE) -> DOUBLE")
  @Sql.Doc(text = "The tangent of an angle in radians.", example = "TAN(PI() / 4)", result = "1")
  public static double tan(double x) {
    return Math.tan(x);
  }

  @Sql("COT(x DOUBLE) -> DOUBLE")
  @Sql.Doc(text = "The cotangent of an angle in radians.", example = "COT(PI() / 4)", result = "1")
  public static double cot(double x) {
    return 1 / Math.tan(x);
  }

  @Sql("ASIN(x DOUBLE) -> DOUBLE")
  @Sql.Doc(
      text = "The angle, in radians, with this sine.",
      example = "ASIN(1)",
      result = "1.570796327")
  public static double asin(double x) {
    return Math.asin(x);
  }

  @Sql("ACOS(x DOUBLE) -> DOUBLE")
  @Sql.Doc(
      text = "The angle, in radians, with this cosine.",
      example = "ACOS(-1)",
      result = "3.141592654")
  public static double acos(double x) {
    return Math.acos(x);
  }

  @Sql("ATAN(x DOUBLE) -> DOUBLE")
  @Sql.Doc(
      text = "The angle, in radians, with this tangent.",
      example = "ATAN(1)",
      result = "0.785398163")
  public static double atan(double x) {
    return Math.atan(x);
  }

  @Sql("SINH(x DOUBLE) -> DOUBLE")
  @Sql.Doc(text = "The hyperbolic sine.", example = "SINH(1)", result = "1.175201194")
  public static double sinh(double x) {
    return Math.sinh(x);
  }

  @Sql("COSH(x DOUBLE) -> DOUBLE")
  @Sql.Doc(text = "The hyperbolic cosine.", example = "COSH(1)", result = "1.543080635")
  public static double cosh(double x) {
    return Math.cosh(x);
  }

  @Sql("TANH(x DOUBLE) -> DOUBLE")
  @Sql.Doc(text = "The hyperbolic tangent.", example = "TANH(1)", result = "0.761594156")
  public static double tanh(double x) {
    return Math.tanh(x);
  }

  @Sql("DEGREES(x DOUBLE) -> DOUBLE")
  @Sql.Doc(text = "Radians as degrees.", example = "DEGREES(PI())", result = "180")
  public static double degrees(double x) {
    return Math.toDegrees(x);
  }

  @Sql("RADIANS(x DOUBLE) -> DOUBLE")
  @Sql.Doc(text = "Degrees as radians.", example = "RADIANS(180)", result = "3.141592654")
  public static double radians(double x) {
    return Math.toRadians(x);
  }

  @Sql("ATAN2(y DOUBLE, x DOUBLE) -> DOUBLE")
  @Sql.Doc(
      text = "The angle, in radians, from the x axis to a point.",
      example = "ATAN2(1, 0)",
      result = "1.570796327")
  public static double atan2(double y, double x) {
    return Math.atan2(y, x);
  }

  @Sql("LOG(x DOUBLE) -> DOUBLE")
  public static double log(double x) {
    return Math.log(x);
  }

  @Sql("LOG(base DOUBLE, x DOUBLE) -> DOUBLE")
  @Sql.Doc(
      text = "The logarithm to a base; without one, the natural logarithm.",
      example = "LOG(2, 8)",
      result = "3")
  public static double log(double base, double x) {
    return base <= 0 || base == 1 ? Double.NaN : Math.log(x) / Math.log(base);
  }

  @Sql("POWER(base DOUBLE, exponent DOUBLE) -> DOUBLE")
  @Sql.Doc(text = "A number to a power.", example = "POWER(2, 10)", result = "1024")
  public static double power(double base, double exponent) {
    return Math.pow(base, exponent);
  }

  @Sql("PI() -> DOUBLE")
  @Sql.Doc(text = "The number π.", example = "PI()", result = "3.141592654")
  public static double pi() {
    return Math.PI;
  }

  @Sql(value = "RANDOM() -> DOUBLE", deterministic = false)
  @Sql.Doc(
      text = "A random number that is at least 0 and less than 1.",
      example = "RANDOM() < 1",
      result = "TRUE")
  public static double random() {
    return ThreadLocalRandom.current().nextDouble();
  }

  @Sql("SIGN(x DOUBLE) -> INT")
  @Sql.Doc(
      text = "-1, 0 or 1, as a number is below, at or above zero.",
      example = "SIGN(-2.5)",
      result = "-1")
  public static int sign(double x) {
    return (int) Math.signum(x);
  }

  @Sql("ABS(x INT) -> INT")
  @Sql.Doc(text = "A number without its sign.", example = "ABS(-2.5)", result = "2.5")
  public static int abs(int x) {
    if (x == Integer.MIN_VALUE) {
      throw Arithmetic.doesNotFit(SqlType.INTEGER);
    }
    return Math.abs(x);
  }

  @Sql("ABS(x BIGINT) -> BIGINT")
  public static long abs(long x) {
    if (x == Long.MIN_VALUE) {
      throw Arithmetic.doesNotFit(SqlType.BIGINT);
    }
    return Math.abs(x);
  }

  @Sql("ABS(x DOUBLE) -> DOUBLE")
  public static double abs(double x) {
    return Math.abs(x);
  }

  @Sql("ABS(x DECIMAL) -> DECIMAL")
  public static BigDecimal abs(BigDecimal x) {
    return x.abs();
  }
}
