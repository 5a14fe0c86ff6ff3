package com.example;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.confluent.ksql.function.udf.Udf;
import io.confluent.ksql.function.udf.UdfDescription;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;

/** Scores a pump's readings with a model that is fitted once, when the class is loaded. */
@UdfDescription(name = "pump_anomaly", description = "How unlike a healthy pump a reading is.")
public final class PumpAnomaly {
  private static final Gaussian HEALTHY = new Gaussian(readings("/healthy.csv"));

  @Udf(description = "The distance from a healthy pump, in standard deviations.")
  public double score(double loadPercent, double celsius, double vibration) {
    return HEALTHY.distance(loadPercent, celsius, vibration);
  }

  private static double[][] readings(String resource) {
    try (InputStream in = PumpAnomaly.class.getResourceAsStream(resource)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .skip(1)
          .map(line -> Arrays.stream(line.split(",")).mapToDouble(Double::parseDouble).toArray())
          .toArray(double[][]::new);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
