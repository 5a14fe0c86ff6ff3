package io.ksqlnode.function.builtin;

import static io.ksqlnode.function.builtin.Trigonometry.arcsineOfRoot;
import static io.ksqlnode.function.builtin.Trigonometry.sine;

import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.Sql;
import io.ksqlnode.type.Text;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Distances on the Earth. */
public final class GeoFunctions {
  private static final double RADIUS_KM = 6371;
  private static final double RADIUS_MILES = 3959;
  private static final Set<String> KILOMETRES =
      Set.of("km", "kilometer", "kilometers", "kilometre", "kilometres");
  private static final Set<String> MILES = Set.of("mi", "mile", "miles");
  private static final Text KM = Text.of("KM");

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
}
