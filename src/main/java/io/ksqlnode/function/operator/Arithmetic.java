package io.ksqlnode.function.operator;

import io.ksqlnode.function.FunctionException;
import io.ksqlnode.type.SqlType;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Exact arithmetic: nothing wraps. {@code Math.addExact} and its like are avoided because they take
 * a stack trace, and every row may fail.
 */
public final class Arithmetic {
  private Arithmetic() {}

  public static int add(int a, int b) {
    return toInt((long) a + b);
  }

  public static long add(long a, long b) {
    long sum = a + b;
    return unlessOverflow(((a ^ sum) & (b ^ sum)) < 0, sum);
  }

  public static BigDecimal add(BigDecimal a, BigDecimal b, int scale) {
    return a.add(b).setScale(scale, RoundingMode.HALF_UP);
  }

  public static int subtract(int a, int b) {
    return toInt((long) a - b);
  }

  public static long subtract(long a, long b) {
    long difference = a - b;
    return unlessOverflow(((a ^ b) & (a ^ difference)) < 0, difference);
  }

  public static BigDecimal subtract(BigDecimal a, BigDecimal b, int scale) {
    return a.subtract(b).setScale(scale, RoundingMode.HALF_UP);
  }

  public static int multiply(int a, int b) {
    return toInt((long) a * b);
  }

  public static long multiply(long a, long b) {
    long product = a * b;
    return unlessOverflow(Math.multiplyHigh(a, b) != product >> (Long.SIZE - 1), product);
  }

  public static BigDecimal multiply(BigDecimal a, BigDecimal b, int scale) {
    return a.multiply(b).setScale(scale, RoundingMode.HALF_UP);
  }

  public static int divide(int a, int b) {
    checkDivisor(b);
    return b == -1 ? negate(a) : a / b;
  }

  public static long divide(long a, long b) {
    checkDivisor(b);
    return b == -1 ? negate(a) : a / b;
  }

  public static BigDecimal divide(BigDecimal a, BigDecimal b, int scale) {
    checkDivisor(b.signum());
    return a.divide(b, scale, RoundingMode.HALF_UP);
  }

  public static int modulo(int a, int b) {
    checkDivisor(b);
    return a % b;
  }

  public static long modulo(long a, long b) {
    checkDivisor(b);
    return a % b;
  }

  public static BigDecimal modulo(BigDecimal a, BigDecimal b, int scale) {
    checkDivisor(b.signum());
    return a.remainder(b).setScale(scale, RoundingMode.HALF_UP);
  }

  public static int negate(int a) {
    return subtract(0, a);
  }

  public static long negate(long a) {
    return subtract(0, a);
  }

  public static BigDecimal negate(BigDecimal a, int scale) {
    return a.negate().setScale(scale, RoundingMode.HALF_UP);
  }

  static int toInt(long value) {
    if (value != (int) value) {
      throw doesNotFit(SqlType.INTEGER);
    }
    return (int) value;
  }

  public static FunctionException doesNotFit(SqlType type) {
    return new FunctionException("the result does not fit in " + type);
  }

  private static long unlessOverflow(boolean overflow, long result) {
    if (overflow) {
      throw doesNotFit(SqlType.BIGINT);
    }
    return result;
  }

  private static void checkDivisor(long divisor) {
    if (divisor == 0) {
      throw new FunctionException("division by zero");
    }
  }
}
