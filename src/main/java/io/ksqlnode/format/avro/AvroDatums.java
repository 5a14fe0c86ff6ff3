package io.ksqlnode.format.avro;

import com.fasterxml.jackson.databind.JsonNode;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.binary.BinaryInput;
import io.ksqlnode.format.json.JsonTrees;
import io.ksqlnode.format.registry.JsonMembers;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.EncoderFactory;
import org.jspecify.annotations.Nullable;

/** Writes JSON, and a field's default, as Avro by way of the Avro library. */
final class AvroDatums {
  private AvroDatums() {}

  static byte[] encode(Schema schema, JsonNode value) {
    byte[] bytes = write(schema, datum(schema, value));
    if (schema.getType() != Schema.Type.BYTES) {
      return bytes;
    }
    BinaryInput sized = BinaryInput.of(bytes);
    return sized.readBlob(sized.readSigned()).bytes();
  }

  static byte[] defaultBytes(Schema.Field field) {
    return write(field.schema(), defaultOf(field));
  }

  private static @Nullable Object defaultOf(Schema.Field field) {
    try {
      return GenericData.get().getDefaultValue(field);
    } catch (AvroRuntimeException e) {
      throw new SchemaException("the default of its field " + field.name() + " has the wrong type");
    }
  }

  private static byte[] write(Schema schema, @Nullable Object datum) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      new GenericDatumWriter<>(schema)
          .write(datum, EncoderFactory.get().directBinaryEncoder(out, null));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  private static @Nullable Object datum(Schema schema, JsonNode value) {
    if (value.isNull()) {
      require(schema.isNullable(), schema, value);
      return null;
    }
    return switch (schema.getType()) {
      case UNION -> union(schema, value);
      case RECORD -> record(schema, value);
      case ARRAY -> array(schema, value);
      case MAP -> map(schema, value);
      case NULL -> throw mismatch(schema, value);
      default -> scalar(schema, value);
    };
  }

  /** Takes an object that names one branch, or else a value of the first branch that suits it. */
  private static @Nullable Object union(Schema union, JsonNode value) {
    List<Schema> branches = AvroTypes.branches(union);
    if (branches.size() == 1) {
      return datum(branches.get(0), value);
    }
    for (Schema branch : branches) {
      Optional<JsonNode> member = JsonMembers.find(value, branch.getName());
      if (member.isPresent() && !member.get().isNull()) {
        return datum(branch, member.get());
      }
    }
    return branches.stream()
        .filter(branch -> suits(branch, value))
        .findFirst()
        .map(branch -> datum(branch, value))
        .orElseThrow(() -> mismatch(union, value));
  }

  private static boolean suits(Schema branch, JsonNode value) {
    return switch (branch.getType()) {
      case BOOLEAN -> value.isBoolean();
      case INT -> value.isIntegralNumber() && value.canConvertToInt();
      case LONG -> value.isIntegralNumber();
      case FLOAT, DOUBLE -> value.isNumber();
      case ENUM -> branch.hasEnumSymbol(value.asText());
      case ARRAY -> AvroTypes.isMap(branch) ? value.isObject() : value.isArray();
      case RECORD, MAP -> value.isObject();
      default -> AvroTypes.scalar(branch).kind().isNumeric() ? value.isNumber() : value.isTextual();
    };
  }

  private static GenericData.Record record(Schema schema, JsonNode value) {
    require(value.isObject(), schema, value);
    GenericData.Record record = new GenericData.Record(schema);
    for (Schema.Field field : schema.getFields()) {
      Optional<JsonNode> member = JsonMembers.find(value, field.name());
      if (member.isPresent()) {
        record.put(field.pos(), datum(field.schema(), member.get()));
      } else if (field.hasDefaultValue()) {
        record.put(field.pos(), defaultOf(field));
      } else if (!field.schema().isNullable()) {
        throw new FormatException("the schema needs a value for the field " + field.name());
      }
    }
    return record;
  }

  private static List<@Nullable Object> array(Schema schema, JsonNode value) {
    JsonNode items =
        value.isObject() && AvroTypes.holdsEntries(schema) ? JsonMembers.entries(value) : value;
    require(items.isArray(), schema, value);
    List<@Nullable Object> datums = new ArrayList<>();
    items.forEach(item -> datums.add(datum(schema.getElementType(), item)));
    return datums;
  }

  private static Map<String, @Nullable Object> map(Schema schema, JsonNode value) {
    require(value.isObject(), schema, value);
    Map<String, @Nullable Object> map = new LinkedHashMap<>();
    value.forEachEntry((key, member) -> map.put(key, datum(schema.getValueType(), member)));
    return map;
  }

  private static Object scalar(Schema schema, JsonNode value) {
    SqlType type = AvroTypes.scalar(schema);
    Object typed = Objects.requireNonNull(JsonTrees.toValue(type, value));
    return switch (schema.getType()) {
      case FLOAT -> ((Double) typed).floatValue();
      case STRING -> typed.toString();
      case BYTES -> ByteBuffer.wrap(AvroScalars.bytesOf(Row.of(typed), 0).bytes());
      case ENUM -> {
        require(schema.hasEnumSymbol(typed.toString()), schema, value);
        yield new GenericData.EnumSymbol(schema, typed.toString());
      }
      case FIXED -> {
        ByteSink padded = new ByteSink();
        AvroScalars.writer(schema, type, schema.getName()).write(Row.of(typed), 0, padded);
        yield new GenericData.Fixed(schema, padded.toByteArray());
      }
      default -> typed;
    };
  }

  private static void require(boolean holds, Schema schema, JsonNode value) {
    if (!holds) {
      throw mismatch(schema, value);
    }
  }

  private static FormatException mismatch(Schema schema, JsonNode value) {
    return JsonMembers.mismatch(schema.getName(), value);
  }
}
