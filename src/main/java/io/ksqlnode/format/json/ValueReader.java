package io.ksqlnode.format.json;

import static io.ksqlnode.format.json.Words.byteAt;

import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.ScalarText;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.Kind;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import io.ksqlnode.type.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one JSON value as one SQL type, and decides what may stand for that type. */
@FunctionalInterface
interface ValueReader {
  /** Sets the column from the value that starts here, and returns the position after it. */
  int read(byte[] bytes, int at, Row row, int column);

  /** A reader of values that lie inside {@code depth} arrays and objects. */
  static ValueReader of(SqlType type, int depth) {
    Kind kind = type.kind();
    return switch (kind) {
      case BOOLEAN -> ValueReader::readBoolean;
      case INTEGER, BIGINT, DATE, TIME, TIMESTAMP ->
          (bytes, at, row, column) ->
              JsonNumbers.starts(byteAt(bytes, at))
                  ? JsonNumbers.readWhole(bytes, at, kind, row, column)
                  : readQuoted(bytes, at, type, row, column);
      case DOUBLE ->
          (bytes, at, row, column) ->
              JsonNumbers.starts(byteAt(bytes, at))
                  ? JsonNumbers.readDouble(bytes, at, row, column)
                  : readQuoted(bytes, at, type, row, column);
      case DECIMAL ->
          (bytes, at, row, column) ->
              JsonNumbers.starts(byteAt(bytes, at))
                  ? JsonNumbers.readAsText(bytes, at, type, row, column)
                  : readQuoted(bytes, at, type, row, column);
      case STRING ->
          (bytes, at, row, column) ->
              byteAt(bytes, at) == '"'
                  ? JsonStrings.read(bytes, at, row, column)
                  : readAsString(bytes, at, depth, row, column);
      case BYTES, NULL -> (bytes, at, row, column) -> readQuoted(bytes, at, type, row, column);
      case ARRAY -> ofArray((ArrayType) type, depth);
      case MAP -> ofMap((MapType) type, depth);
      case STRUCT -> ofStruct((StructType) type, depth);
    };
  }

  /** The failure of the value that starts here to be what was wanted. */
  static FormatException mismatch(byte[] bytes, int at, String wanted) {
    String found =
        switch (byteAt(bytes, at)) {
          case '{' -> "an object";
          case '[' -> "an array";
          case '"' -> "a string";
          case 't', 'f' -> "a boolean";
          default -> "a number";
        };
    return new FormatException("expected " + wanted + " and found " + found);
  }

  private static ValueReader ofArray(ArrayType type, int depth) {
    ValueReader elementReader = of(type.element(), depth + 1);
    Row element = new Row(1);
    return (bytes, start, row, column) -> {
      if (byteAt(bytes, start) != '[') {
        return readNull(bytes, start, type, row, column);
      }
      List<@Nullable Object> elements = new ArrayList<>();
      int at = Syntax.firstItem(bytes, start, ']');
      while (at >= 0) {
        at = Syntax.nextItem(bytes, elementReader.read(bytes, at, element, 0), ']');
        elements.add(element.get(0));
      }
      row.setObject(column, elements);
      return ~at;
    };
  }

  private static ValueReader ofMap(MapType type, int depth) {
    ValueReader valueReader = of(type.value(), depth + 1);
    boolean textKeys = type.key().kind() == Kind.STRING;
    Row value = new Row(1);
    return (bytes, start, row, column) -> {
      if (byteAt(bytes, start) != '{') {
        return readNull(bytes, start, type, row, column);
      }
      Map<Object, @Nullable Object> entries = new LinkedHashMap<>();
      int at = Syntax.firstItem(bytes, start, '}');
      while (at >= 0) {
        int nameEnd = JsonStrings.skipName(bytes, at);
        Text name = JsonStrings.text(bytes, at, nameEnd);
        at = valueReader.read(bytes, Syntax.skipColon(bytes, nameEnd), value, 0);
        entries.put(textKeys ? name : ScalarText.parse(type.key(), name.toString()), value.get(0));
        at = Syntax.nextItem(bytes, at, '}');
      }
      row.setObject(column, entries);
      return ~at;
    };
  }

  private static ValueReader ofStruct(StructType type, int depth) {
    ObjectReader fieldReader = new ObjectReader(type.fields(), depth + 1);
    Row fields = new Row(type.fields().size());
    return (bytes, start, row, column) -> {
      if (byteAt(bytes, start) != '{') {
        return readNull(bytes, start, type, row, column);
      }
      int end = fieldReader.read(bytes, start, fields, 0);
      @Nullable Object[] values = new Object[fields.width()];
      for (int i = 0; i < values.length; i++) {
        values[i] = fields.get(i);
      }
      row.setObject(column, Arrays.asList(values));
      return end;
    };
  }

  private static int readBoolean(byte[] bytes, int at, Row row, int column) {
    int first = byteAt(bytes, at);
    if (first != 't' && first != 'f') {
      return readNull(bytes, at, SqlType.BOOLEAN, row, column);
    }
    row.setBoolean(column, first == 't');
    return Syntax.skipLiteral(bytes, at);
  }

  private static int readQuoted(byte[] bytes, int at, SqlType type, Row row, int column) {
    if (byteAt(bytes, at) != '"') {
      return readNull(bytes, at, type, row, column);
    }
    int end = JsonStrings.skip(bytes, at);
    row.set(column, ScalarText.parse(type, JsonStrings.text(bytes, at, end).toString()));
    return end;
  }

  private static int readAsString(byte[] bytes, int at, int depth, Row row, int column) {
    int end = Syntax.skipValue(bytes, at, depth);
    row.setObject(column, bytes[at] == 'n' ? null : Respelling.asString(bytes, at, end));
    return end;
  }

  /** Reads a value that has none of the type's forms, so that only {@code null} will do. */
  private static int readNull(byte[] bytes, int at, SqlType type, Row row, int column) {
    if (byteAt(bytes, at) != 'n') {
      throw mismatch(bytes, at, type.kind().name());
    }
    row.setNull(column);
    return Syntax.skipLiteral(bytes, at);
  }
}
