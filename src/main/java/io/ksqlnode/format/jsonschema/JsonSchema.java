package io.ksqlnode.format.jsonschema;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.binary.BinaryInput;
import io.ksqlnode.format.binary.ValueWriter;
import io.ksqlnode.format.json.JsonReader;
import io.ksqlnode.format.json.JsonTrees;
import io.ksqlnode.format.registry.ParsedSchema;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.StructType;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The schema of a whole key or value. Records are read as JSON is, and not validated against it.
 */
record JsonSchema(JsonShape shape) implements ParsedSchema {
  private static final ObjectReader JSON =
      JsonTrees.EXACT.reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  @Override
  public SqlType sqlType() {
    return JsonSchemaTypes.of(shape);
  }

  @Override
  public PayloadReader reader(List<Field> wanted, boolean wrapped, int first) {
    List<Field> written =
        wrapped
            ? EntryArrays.asWritten(wanted, shape)
            : wanted.stream()
                .map(f -> new Field(f.name(), EntryArrays.asWritten(f.type(), shape)))
                .toList();
    int[] withMaps =
        IntStream.range(0, wanted.size())
            .filter(i -> !wanted.get(i).equals(written.get(i)))
            .toArray();
    JsonReader reader = new JsonReader(written, wrapped, first);
    List<SqlType> types = Field.types(written);
    Optional<UnaryOperator<JsonNode>> unions =
        wrapped
            ? Unions.naming(new StructType(written), shape)
            : types.stream().findFirst().flatMap(type -> Unions.naming(type, shape));
    return (prefix, payload, row) -> {
      Blob document =
          unions.isPresent()
              ? Blob.of(bytes(unions.get().apply(tree(payload))))
              : payload.readRest();
      boolean present = reader.read(document.array(), document.offset(), document.end(), row);
      for (int i : withMaps) {
        row.setObject(first + i, EntryArrays.asDeclared(wanted.get(i).type(), row.get(first + i)));
      }
      return present;
    };
  }

  @Override
  public ValueWriter writer(List<Field> fields, boolean wrapped) {
    return wrapped
        ? JsonSchemaWriters.fields(shape, fields, "")
        : JsonSchemaWriters.value(shape, fields.get(0).type(), fields.get(0).name());
  }

  @Override
  public JsonNode toJson(BinaryInput prefix, BinaryInput payload) {
    return EntryArrays.respell(tree(payload), shape, false);
  }

  @Override
  public void fromJson(JsonNode value, ByteSink out) {
    out.write(bytes(EntryArrays.respell(value, shape, true)));
  }

  private static JsonNode tree(BinaryInput payload) {
    try {
      return JSON.readTree(payload.readRest().bytes());
    } catch (IOException e) {
      throw new FormatException("what follows its schema id is not JSON");
    }
  }

  private static byte[] bytes(JsonNode tree) {
    return tree.toString().getBytes(UTF_8);
  }
}
