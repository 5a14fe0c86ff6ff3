package io.ksqlnode.type;

import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.Kind;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Which types stand in for which without a CAST. Numbers widen from INTEGER through BIGINT and
 * DECIMAL to DOUBLE, NULL widens to any type, and a collection widens as its parts do.
 */
public final class Coercions {
  private static final List<Kind> NUMBERS =
      List.of(Kind.INTEGER, Kind.BIGINT, Kind.DECIMAL, Kind.DOUBLE);

  private Coercions() {}

  /** Whether a value of one type may be used where the other is wanted. */
  public static boolean canWiden(SqlType from, SqlType to) {
    return commonType(to, from).filter(to::equals).isPresent();
  }

  /** Whether a value widens, or is text that stands where a date or a time is wanted. */
  public static boolean canWidenOrParse(SqlType from, SqlType to) {
    return canWiden(from, to) || (from.kind() == Kind.STRING && to.kind().isTemporal());
  }

  /** The narrowest type that both widen to. Structs are matched by field name. */
  public static Optional<SqlType> commonType(SqlType a, SqlType b) {
    if (a.equals(b) || b.kind() == Kind.NULL) {
      return Optional.of(a);
    }
    if (a.kind() == Kind.NULL) {
      return Optional.of(b);
    }
    if (a.kind().isNumeric() && b.kind().isNumeric()) {
      return Optional.of(commonNumber(a, b));
    }
    if (a instanceof ArrayType left && b instanceof ArrayType right) {
      return commonType(left.element(), right.element()).map(ArrayType::new);
    }
    if (a instanceof MapType left && b instanceof MapType right) {
      return commonType(left.key(), right.key())
          .flatMap(
              key -> commonType(left.value(), right.value()).map(value -> new MapType(key, value)));
    }
    if (a instanceof StructType left && b instanceof StructType right) {
      return commonStruct(left, right);
    }
    return Optional.empty();
  }

  /** The narrowest DECIMAL that holds every value of an INTEGER, BIGINT or DECIMAL type. */
  public static DecimalType asDecimal(SqlType type) {
    return switch (type.kind()) {
      case INTEGER -> new DecimalType(10, 0);
      case BIGINT -> new DecimalType(19, 0);
      default -> (DecimalType) type;
    };
  }

  /** The DECIMAL that holds all the digits of this value, and at least one before the point. */
  public static DecimalType typeOf(BigDecimal value) {
    int scale = Math.max(0, value.scale());
    int whole = value.signum() == 0 ? 1 : Math.max(1, value.precision() - value.scale());
    return new DecimalType(whole + scale, scale);
  }

  private static SqlType commonNumber(SqlType a, SqlType b) {
    SqlType wider = NUMBERS.indexOf(a.kind()) >= NUMBERS.indexOf(b.kind()) ? a : b;
    if (wider.kind() != Kind.DECIMAL) {
      return wider;
    }
    DecimalType left = asDecimal(a);
    DecimalType right = asDecimal(b);
    int whole = Math.max(left.precision() - left.scale(), right.precision() - right.scale());
    int scale = Math.max(left.scale(), right.scale());
    return new DecimalType(whole + scale, scale);
  }

  private static Optional<SqlType> commonStruct(StructType left, StructType right) {
    List<Field> fields = new ArrayList<>(left.fields());
    for (Field field : right.fields()) {
      int at = Field.indexOf(left.fields(), field.name());
      if (at < 0) {
        fields.add(field);
        continue;
      }
      Optional<SqlType> common = commonType(fields.get(at).type(), field.type());
      if (common.isEmpty()) {
        return common;
      }
      fields.set(at, new Field(field.name(), common.get()));
    }
    return Optional.of(new StructType(fields));
  }
}
