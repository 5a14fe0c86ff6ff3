package io.ksqlnode.format.protobuf;

import com.google.protobuf.Descriptors.FieldDescriptor;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.binary.Conversions;
import io.ksqlnode.format.registry.ConnectTypes;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The messages that stand for one SQL value, and how that value is split over their fields. */
enum WellKnown {
  TIMESTAMP("google.protobuf.Timestamp", "google/protobuf/timestamp.proto"),
  DATE("google.type.Date", "google/type/date.proto"),
  TIME("google.type.TimeOfDay", "google/type/timeofday.proto"),
  DECIMAL("confluent.type.Decimal", "confluent/type/decimal.proto");

  private static final int NANOS_PER_MILLI = 1_000_000;

  final String message;
  final String file;

  WellKnown(String message, String file) {
    this.message = message;
    this.file = file;
  }

  static Optional<WellKnown> of(FieldDescriptor field) {
    String name = ProtoTypes.isMessage(field) ? field.getMessageType().getFullName() : "";
    return Arrays.stream(values()).filter(each -> each.message.equals(name)).findFirst();
  }

  SqlType type(FieldDescriptor field) {
    return switch (this) {
      case TIMESTAMP -> SqlType.TIMESTAMP;
      case DATE -> SqlType.DATE;
      case TIME -> SqlType.TIME;
      case DECIMAL ->
          ConnectTypes.decimal(
              ProtoDeclarations.parameter(field, "precision"),
              ProtoDeclarations.parameter(field, ConnectTypes.SCALE));
    };
  }

  /** The message's fields, in the order of their numbers. */
  List<Field> parts() {
    return switch (this) {
      case TIMESTAMP -> List.of(new Field("seconds", SqlType.BIGINT), integer("nanos"));
      case DATE -> List.of(integer("year"), integer("month"), integer("day"));
      case TIME ->
          List.of(integer("hours"), integer("minutes"), integer("seconds"), integer("nanos"));
      case DECIMAL ->
          List.of(
              new Field("value", SqlType.BYTES),
              new Field("precision", SqlType.BIGINT),
              integer("scale"));
    };
  }

  /** Sets a column to the value that has these parts. */
  void join(Row parts, Row row, int column, String path) {
    try {
      switch (this) {
        case TIMESTAMP ->
            row.setLong(
                column, Instant.ofEpochSecond(parts.getLong(0), parts.getInt(1)).toEpochMilli());
        case DATE -> {
          LocalDate date = LocalDate.of(parts.getInt(0), parts.getInt(1), parts.getInt(2));
          row.setInt(column, Math.toIntExact(date.toEpochDay()));
        }
        case TIME -> {
          LocalTime time =
              LocalTime.of(parts.getInt(0), parts.getInt(1), parts.getInt(2), parts.getInt(3));
          row.setInt(column, (int) (time.toNanoOfDay() / NANOS_PER_MILLI));
        }
        case DECIMAL ->
            row.setObject(
                column, Conversions.decimal((Blob) parts.getObject(0), parts.getInt(2), path));
      }
    } catch (DateTimeException | ArithmeticException e) {
      throw new FormatException(path + " is no " + this);
    }
  }

  /** Sets the parts from a column that is not NULL. */
  void split(Row row, int column, Row parts) {
    switch (this) {
      case TIMESTAMP -> {
        parts.setLong(0, Math.floorDiv(row.getLong(column), 1000));
        parts.setInt(1, Math.floorMod(row.getLong(column), 1000) * NANOS_PER_MILLI);
      }
      case DATE -> {
        LocalDate date = LocalDate.ofEpochDay(row.getLong(column));
        parts.setInt(0, date.getYear());
        parts.setInt(1, date.getMonthValue());
        parts.setInt(2, date.getDayOfMonth());
      }
      case TIME -> {
        int millis = row.getInt(column);
        parts.setInt(0, millis / 3_600_000);
        parts.setInt(1, millis / 60_000 % 60);
        parts.setInt(2, millis / 1000 % 60);
        parts.setInt(3, millis % 1000 * NANOS_PER_MILLI);
      }
      case DECIMAL -> {
        BigDecimal number = (BigDecimal) row.getObject(column);
        parts.setObject(0, Blob.of(number.unscaledValue().toByteArray()));
        parts.setLong(1, number.precision());
        parts.setInt(2, number.scale());
      }
    }
  }

  private static Field integer(String name) {
    return new Field(name, SqlType.INTEGER);
  }
}
