package io.ksqlnode.function.builtin;

import java.util.stream.IntStream;

/**
 * The JDK's trigonometry takes most of the time of the {@code transform} benchmark, so GEO_DISTANCE
 * has it by series, which the narrow range of the angles keeps accurate to the last digit or two.
 */
final class Trigonometry {
  private static final int STEPS = 64;
  private static final double[] ARCTANGENTS =
      IntStream.rangeClosed(0, STEPS)
          .mapToDouble(step -> Math.atan((double) step / STEPS))
          .toArray();

  private Trigonometry() {}

  /** Taylor's series, for -90 to 90 degrees. */
  static double sine(double degrees) {
    double x = Math.toRadians(degrees);
    double square = x * x;
    double sum = 1 / 51090942171709440000.0;
    sum = sum * square - 1 / 121645100408832000.0;
    sum = sum * square + 1 / 355687428096000.0;
    sum = sum * square - 1 / 1307674368000.0;
    sum = sum * square + 1 / 6227020800.0;
    sum = sum * square - 1 / 39916800.0;
    sum = sum * square + 1 / 362880.0;
    sum = sum * square - 1 / 5040.0;
    sum = sum * square + 1 / 120.0;
    sum = sum * square - 1 / 6.0;
    return x + x * square * sum;
  }

  static double arcsineOfRoot(double x) {
    return x <= 0.5
        ? arctangent(Math.sqrt(x / (1 - x)))
        : Math.PI / 2 - arctangent(Math.sqrt((1 - x) / x));
  }

  /** For 0 to 1: the nearest angle in the table, and a series for the little that is left. */
  private static double arctangent(double x) {
    int step = (int) (x * STEPS + 0.5);
    double nearest = (double) step / STEPS;
    double rest = (x - nearest) / (1 + x * nearest);
    double square = rest * rest;
    return ARCTANGENTS[step] + (rest - rest * square * (1 / 3.0 - square * (1 / 5.0 - square / 7)));
  }
}
