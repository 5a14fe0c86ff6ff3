package com.example;

import java.util.Arrays;

/** A normal distribution in several dimensions, which knows how the dimensions move together. */
final class Gaussian {
  private final double[] mean;

  /** The lower triangular matrix whose product with its transpose is the covariance (Cholesky). */
  private final double[][] factor;

  /** Fits the distribution to samples. */
  Gaussian(double[][] samples) {
    int size = samples[0].length;
    mean = new double[size];
    Arrays.setAll(mean, i -> Arrays.stream(samples).mapToDouble(s -> s[i]).sum() / samples.length);
    factor = new double[size][size];
    for (int i = 0; i < size; i++) {
      for (int j = 0; j <= i; j++) {
        double rest = covariance(samples, i, j) - dot(factor[i], factor[j], j);
        factor[i][j] = i == j ? Math.sqrt(rest) : rest / factor[j][j];
      }
    }
  }

  /** The Mahalanobis distance of a point from the mean. */
  double distance(double... point) {
    double[] surprise = new double[mean.length];
    for (int i = 0; i < surprise.length; i++) {
      surprise[i] = (point[i] - mean[i] - dot(factor[i], surprise, i)) / factor[i][i];
    }
    return Math.sqrt(dot(surprise, surprise, surprise.length));
  }

  private double covariance(double[][] samples, int i, int j) {
    double sum = Arrays.stream(samples).mapToDouble(s -> (s[i] - mean[i]) * (s[j] - mean[j])).sum();
    return sum / (samples.length - 1);
  }

  private static double dot(double[] a, double[] b, int length) {
    double sum = 0;
    for (int i = 0; i < length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }
}
