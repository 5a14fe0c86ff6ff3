package io.ksqlnode.format.registry;

import io.ksqlnode.type.SqlType.DecimalType;
import org.jspecify.annotations.Nullable;

/** How Kafka Connect marks, in any schema language, the types that the language lacks. */
public final class ConnectTypes {
  /** What the names Date, Time, Timestamp and Decimal follow. */
  public static final String PACKAGE = "org.apache.kafka.connect.data.";

  public static final String PARAMETERS = "connect.parameters";
  public static final String PRECISION = "connect.decimal.precision";
  public static final String SCALE = "scale";
  public static final String VERSION = "connect.version";

  private static final int DEFAULT_PRECISION = 64;

  private ConnectTypes() {}

  /** The type that a decimal's parameters spell. Either may be missing. */
  public static DecimalType decimal(@Nullable Object precision, @Nullable Object scale) {
    DecimalType type = new DecimalType(number(precision, DEFAULT_PRECISION), number(scale, 0));
    if (type.precision() < 1 || type.scale() > type.precision()) {
      throw new SchemaException("that schema has a " + type + ", which is no type");
    }
    return type;
  }

  private static int number(@Nullable Object parameter, int missing) {
    if (parameter == null) {
      return missing;
    }
    if (!parameter.toString().matches("\\d{1,4}")) {
      throw new SchemaException("that schema gives a decimal the precision or scale " + parameter);
    }
    return Integer.parseInt(parameter.toString());
  }
}
