package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;

/**
 * The sum of (x - mean of x)(y - mean of y) over some pairs, kept by the method of Youngs and
 * Cramer. Unlike a sum of squares, it stays accurate for large values that lie close together.
 */
final class CoMoment {
  static final int SIZE = 56;

  /** A removal that leaves less than this share of the moment has left only rounding error. */
  private static final double NOISE = 1e-15;

  private long count;
  private long nonFinite;
  private double sumX;
  private double sumY;
  private double moment;

  long count() {
    return count + nonFinite;
  }

  double value() {
    return nonFinite > 0 ? Double.NaN : moment;
  }

  void add(double x, double y) {
    if (!Double.isFinite(x) || !Double.isFinite(y)) {
      nonFinite++;
      return;
    }
    count++;
    sumX += x;
    sumY += y;
    moment += share(x, y);
  }

  void remove(double x, double y) {
    if (!Double.isFinite(x) || !Double.isFinite(y)) {
      nonFinite--;
      return;
    }
    double rest = moment - share(x, y);
    count--;
    moment = count < 2 || Math.abs(rest) < Math.abs(moment) * NOISE ? 0 : rest;
    sumX = count == 0 ? 0 : sumX - x;
    sumY = count == 0 ? 0 : sumY - y;
  }

  /** What a pair that is already in the count and the sums adds to the moment of the others. */
  private double share(double x, double y) {
    double n = (double) count;
    return count < 2 ? 0 : (x * n - sumX) * (y * n - sumY) / (n * (n - 1));
  }

  void merge(CoMoment other) {
    if (count > 0 && other.count > 0) {
      double n = (double) count;
      double m = (double) other.count;
      moment += (sumX / n - other.sumX / m) * (sumY / n - other.sumY / m) * n * m / (n + m);
    }
    moment += other.moment;
    count += other.count;
    nonFinite += other.nonFinite;
    sumX += other.sumX;
    sumY += other.sumY;
  }

  void write(ByteSink out) {
    out.writeSigned(count);
    out.writeSigned(nonFinite);
    out.writeDouble(sumX);
    out.writeDouble(sumY);
    out.writeDouble(moment);
  }

  void read(ByteSource in) {
    count = in.readSigned();
    nonFinite = in.readSigned();
    sumX = in.readDouble();
    sumY = in.readDouble();
    moment = in.readDouble();
  }
}
