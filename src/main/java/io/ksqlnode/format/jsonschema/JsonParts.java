package io.ksqlnode.format.jsonschema;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.TextNode;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.binary.ValueWriter;
import io.ksqlnode.format.json.JsonWriter;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import java.util.List;
import java.util.Map;

/** Writers of the parts of a JSON document, whatever its schema. Each item follows a comma. */
final class JsonParts {
  private JsonParts() {}

  static ValueWriter scalar(SqlType type) {
    return asJson(List.of(new Field("", type)), false);
  }

  static ValueWriter asJson(List<Field> fields, boolean wrapped) {
    JsonWriter writer = new JsonWriter(fields, wrapped, 0);
    Row scratch = new Row(fields.size());
    return (row, first, out) -> {
      scratch.setFrom(0, row, first, scratch.width());
      writer.write(scratch, out);
    };
  }

  static ValueWriter array(ValueWriter element) {
    Row scratch = new Row(1);
    return (row, column, out) -> {
      int start = out.size();
      for (Object each : (List<?>) row.getObject(column)) {
        scratch.set(0, each);
        out.writeByte(',');
        element.write(scratch, 0, out);
      }
      enclose(start, '[', ']', out);
    };
  }

  static ValueWriter map(ValueWriter entry, char open, char close) {
    Row scratch = new Row(2);
    return (row, column, out) -> {
      int start = out.size();
      for (Map.Entry<?, ?> each : ((Map<?, ?>) row.getObject(column)).entrySet()) {
        scratch.set(0, each.getKey());
        scratch.set(1, each.getValue());
        out.writeByte(',');
        entry.write(scratch, 0, out);
      }
      enclose(start, open, close, out);
    };
  }

  static ValueWriter keyAndValue(ValueWriter value, String path) {
    ValueWriter key = scalar(SqlType.STRING);
    return (row, first, out) -> {
      if (row.isNull(first)) {
        throw new FormatException(path + " has a NULL key, which a JSON object cannot hold");
      }
      key.write(row, first, out);
      out.writeByte(':');
      value.write(row, first + 1, out);
    };
  }

  /** Every item was written after a comma. The first one's becomes the opening bracket. */
  static void enclose(int start, char open, char close, ByteSink out) {
    if (out.size() == start) {
      out.writeByte(open);
    }
    out.array()[start] = (byte) open;
    out.writeByte(close);
  }

  static ValueWriter labelled(String name, ValueWriter value) {
    byte[] label = label(name);
    return (row, column, out) -> {
      out.write(label);
      value.write(row, column, out);
    };
  }

  static byte[] label(String name) {
    return ("," + TextNode.valueOf(name) + ":").getBytes(UTF_8);
  }

  static ValueWriter constant(String json) {
    byte[] bytes = json.getBytes(UTF_8);
    return (row, column, out) -> out.write(bytes);
  }
}
