package io.ksqlnode.format.binary;

import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.ScalarText;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.Kind;
import io.ksqlnode.type.Text;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.function.Function;

/** Fits a scalar, as the record's schema types it, to the type that its column declares. */
public final class Conversions {
  /** Room for any DECIMAL. Work on a number grows faster than its length. */
  private static final int MAX_DECIMAL_BYTES = ScalarText.MAX_DIGITS;

  private Conversions() {}

  /** Makes a reader of {@code from} values give {@code to} values. A decimal may have any scale. */
  public static ValueReader convert(ValueReader reader, SqlType from, SqlType to, String path) {
    Kind source = from.kind();
    if (source == to.kind() && source != Kind.DECIMAL && source != Kind.TIME) {
      return reader;
    }
    boolean whole = isWhole(source) && (source.isNumeric() || to.kind().isNumeric());
    if (isWhole(to.kind()) && (whole || source == to.kind())) {
      return toWhole(reader, to, path);
    }
    if (to instanceof DecimalType decimal && source.isNumeric()) {
      return boxed(reader, value -> fit(decimal, (Number) value, path));
    }
    if (to.kind() == Kind.DOUBLE && source.isNumeric()) {
      return boxed(reader, value -> ((Number) value).doubleValue());
    }
    if (to.kind() == Kind.STRING && source == Kind.DECIMAL) {
      return boxed(reader, value -> Text.of(((BigDecimal) value).toPlainString()));
    }
    if (to.kind() == Kind.STRING && source.javaClass().isPrimitive()) {
      return boxed(reader, value -> Text.of(value.toString()));
    }
    return ValueReader.failing(mismatch(path, to, source.name()));
  }

  public static String mismatch(String path, SqlType declared, String found) {
    return path + " is declared " + declared + ", and the schema has " + found + " there";
  }

  /** The number whose unscaled value is these bytes, in two's complement with the highest first. */
  public static BigDecimal decimal(Blob unscaled, int scale, String path) {
    if (unscaled.length() > MAX_DECIMAL_BYTES || Math.abs((long) scale) > ScalarText.MAX_DIGITS) {
      throw new FormatException(path + " has too many digits");
    }
    BigInteger digits =
        unscaled.length() == 0
            ? BigInteger.ZERO
            : new BigInteger(unscaled.array(), unscaled.offset(), unscaled.length());
    return new BigDecimal(digits, scale);
  }

  public static FormatException doesNotFit(String path, Object type) {
    return new FormatException(path + " does not fit in " + type);
  }

  /** Whether values of this kind are an int or a long. */
  private static boolean isWhole(Kind kind) {
    return kind.javaClass() == int.class || kind.javaClass() == long.class;
  }

  private static ValueReader toWhole(ValueReader reader, SqlType to, String path) {
    if (to.kind().javaClass() == long.class) {
      return (in, row, column) -> {
        reader.read(in, row, column);
        row.setLong(column, row.getLong(column));
      };
    }
    Kind kind = to.kind();
    return (in, row, column) -> {
      reader.read(in, row, column);
      long value = row.getLong(column);
      if (!ScalarText.isInRange(kind, value)) {
        throw doesNotFit(path, to);
      }
      row.setInt(column, (int) value);
    };
  }

  private static ValueReader boxed(ValueReader reader, Function<Object, Object> conversion) {
    return (in, row, column) -> {
      reader.read(in, row, column);
      Object value = row.get(column);
      row.set(column, value == null ? null : conversion.apply(value));
    };
  }

  private static BigDecimal fit(DecimalType type, Number number, String path) {
    if (number instanceof Double real && !Double.isFinite(real)) {
      throw doesNotFit(path, type);
    }
    try {
      return ScalarText.fit(
          type, number instanceof BigDecimal exact ? exact : new BigDecimal(number.toString()));
    } catch (FormatException e) {
      throw new FormatException(path + ": " + e.getMessage());
    }
  }
}
