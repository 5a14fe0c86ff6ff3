package io.ksqlnode.format.avro;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.binary.Conversions;
import io.ksqlnode.format.json.JsonTrees;
import io.ksqlnode.format.registry.JsonMembers;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.DecimalType;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericFixed;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.io.DecoderFactory;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;

/**
 * Shows a record as JSON, by way of the Avro library. Values look as they do in the JSON format.
 */
final class AvroJson {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private AvroJson() {}

  static JsonNode decode(Schema schema, byte[] bytes) {
    if (schema.getType() == Schema.Type.BYTES) {
      return tree(schema, ByteBuffer.wrap(bytes));
    }
    try {
      var reader = new GenericDatumReader<Object>(schema);
      return tree(schema, reader.read(null, DecoderFactory.get().binaryDecoder(bytes, null)));
    } catch (IOException | AvroRuntimeException | IndexOutOfBoundsException e) {
      throw new FormatException("it is not Avro of the schema that it names");
    }
  }

  private static JsonNode tree(Schema schema, @Nullable Object datum) {
    if (datum == null) {
      return NODES.nullNode();
    }
    return switch (schema.getType()) {
      case RECORD -> record((GenericRecord) datum);
      case UNION -> union(schema, datum);
      case ARRAY -> array(schema, (List<?>) datum);
      case MAP -> map(schema, (Map<?, ?>) datum);
      case BYTES -> bytes(schema, Utils.toArray((ByteBuffer) datum));
      case FIXED -> bytes(schema, ((GenericFixed) datum).bytes());
      case FLOAT -> NODES.numberNode(((Float) datum).doubleValue());
      default -> JsonTrees.toTree(AvroTypes.scalar(schema), datum);
    };
  }

  private static ObjectNode record(GenericRecord record) {
    ObjectNode object = NODES.objectNode();
    for (Schema.Field field : record.getSchema().getFields()) {
      object.set(field.name(), tree(field.schema(), record.get(field.pos())));
    }
    return object;
  }

  private static JsonNode union(Schema union, Object datum) {
    Schema branch = union.getTypes().get(GenericData.get().resolveUnion(union, datum));
    List<Schema> branches = AvroTypes.branches(union);
    if (branches.size() == 1) {
      return tree(branch, datum);
    }
    ObjectNode members = NODES.objectNode();
    branches.forEach(each -> members.putNull(each.getName()));
    return members.set(branch.getName(), tree(branch, datum));
  }

  private static JsonNode array(Schema schema, List<?> items) {
    ArrayNode array = NODES.arrayNode();
    items.forEach(item -> array.add(tree(schema.getElementType(), item)));
    return AvroTypes.isMap(schema) ? JsonMembers.object(array) : array;
  }

  private static ObjectNode map(Schema schema, Map<?, ?> entries) {
    ObjectNode map = NODES.objectNode();
    entries.forEach((key, value) -> map.set(key.toString(), tree(schema.getValueType(), value)));
    return map;
  }

  private static JsonNode bytes(Schema schema, byte[] bytes) {
    SqlType type = AvroTypes.scalar(schema);
    Blob blob = Blob.of(bytes);
    return JsonTrees.toTree(
        type,
        type instanceof DecimalType decimal
            ? Conversions.decimal(blob, decimal.scale(), "it")
            : blob);
  }
}
