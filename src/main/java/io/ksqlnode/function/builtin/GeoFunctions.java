package io.ksqlnode.function.builtin;

import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.Sql;
import io.ksqlnode.type.Text;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Distances on the Earth. The JDK's trigonometry takes most of the time of the {@code transform}
 * benchmark, so it is done here by series, which the narrow range of the angles keeps accurate to
 * the last digit or two.
 */
public final class GeoFunctions {
  private static final double RADIUS_KM = 6371;
  private static final double RADIUS_MILES = 3959;
  private static final Set<String> KILOMETRES =
      Set.of("km", "kilometer", "kilometers", "kilometre", "kilometres");
  private static final Set<String> MILES = Set.of("mi", "mile", "miles");
  private static final Text KM = Text.of("KM");

  private static final int STEPS = 64;
  private static final double[] ARCTANGENTS =
      IntStream.rangeClosed(0, STEPS)
          .mapToDouble(step -> Math.atan((double) step / STEPS))
          .toArray();

  private GeoFunctions() {}

  @Sql("GEO_DISTANCE(lat1 DOUBLE, lon1 DOUBLE, lat2 DOUBLE, lon2 DOUBLE) -> DOUBLE")
  public static double distance(double lat1, double lon1, double lat2, double lon2) {
    return distance(lat1, lon1, lat2, lon2, null);
  }

  @Sql("GEO_DISTANCE(lat1 DOUBLE, lon1 DOUBLE, lat2 DOUBLE, lon2 DOUBLE, unit STRING) -> DOUBLE")
  @Sql.Doc(
      text =
          "The great-circle distance between two points given in degrees. The unit is `KM`, the default, or `MI`.",
      example = "ROUND(GEO_DISTANCE(51.5, -0.12, 48.86, 2.35))",
      result = "342")
  public static double distance(
      double lat1, double lon1, double lat2, double lon2, @Nullable Text unit) {
    if (!(Math.abs(lat1) <= 90 && Math.abs(lat2) <= 90)) {
      throw new FunctionException("a latitude is not between -90 and 90");
    }
    if (!(Math.abs(lon1) <= 180 && Math.abs(lon2) <= 180)) {
      throw new FunctionException("a longitude is not between -180 and 180");
    }
    double apart = Math.abs(lon2 - lon1);
    double northward = sine((lat2 - lat1) / 2);
    double eastward = sine(Math.min(apart, 360 - apart) / 2);
    double cosines = sine(90 - Math.abs(lat1)) * sine(90 - Math.abs(lat2));
    double haversine = Math.min(northward * northward + cosines * eastward * eastward, 1);
    return 2 * radius(unit) * arcsineOfRoot(haversine);
  }

  private static double radius(@Nullable Text unit) {
    if (unit == null || unit.equals(KM)) {
      return RADIUS_KM;
    }
    String name = unit.toString().toLowerCase(Locale.ROOT);
    if (KILOMETRES.contains(name)) {
      return RADIUS_KM;
    }
    if (MILES.contains(name)) {
      return RADIUS_MILES;
    }
    throw new FunctionException("the unit is not KM or MI");
  }

  /** Taylor's series, for -90 to 90 degrees. */
  private static double sine(double degrees) {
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

  private static double arcsineOfRoot(double x) {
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
