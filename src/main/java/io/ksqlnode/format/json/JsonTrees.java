package io.ksqlnode.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Typed values to and from Jackson's trees, by the JSON format's rules, where speed is no matter.
 */
public final class JsonTrees {
  /** Reads numbers with all their digits. */
  public static final ObjectMapper EXACT =
      JsonMapper.builder()
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private JsonTrees() {}

  /**
   * The boxed value that a record holding this tree would give.
   *
   * @throws FormatException if the tree is no value of that type
   */
  public static @Nullable Object toValue(SqlType type, JsonNode tree) {
    byte[] bytes = tree.toString().getBytes(UTF_8);
    Row row = new Row(1);
    new JsonReader(List.of(new Field("", type)), false, 0).read(bytes, 0, bytes.length, row);
    return row.get(0);
  }

  /** A boxed value as a tree, whose number nodes keep DOUBLE and DECIMAL apart. */
  public static JsonNode toTree(SqlType type, @Nullable Object value) {
    if (value == null) {
      return NODES.nullNode();
    }
    return switch (type.kind()) {
      case BOOLEAN -> NODES.booleanNode((Boolean) value);
      case INTEGER, DATE, TIME -> NODES.numberNode((Integer) value);
      case BIGINT, TIMESTAMP -> NODES.numberNode((Long) value);
      case DOUBLE -> NODES.numberNode((Double) value);
      case DECIMAL -> NODES.numberNode((BigDecimal) value);
      case STRING, BYTES, NULL -> NODES.textNode(value.toString());
      case ARRAY -> arrayTree((ArrayType) type, (List<?>) value);
      case MAP -> mapTree((MapType) type, (Map<?, ?>) value);
      case STRUCT -> structTree(((StructType) type).fields(), (List<?>) value);
    };
  }

  /** The row's columns from {@code first} on, as an object. */
  public static ObjectNode toTree(List<Field> fields, Row row, int first) {
    return structTree(fields, row.values().subList(first, first + fields.size()));
  }

  private static ArrayNode arrayTree(ArrayType type, List<?> elements) {
    ArrayNode tree = NODES.arrayNode();
    elements.forEach(element -> tree.add(toTree(type.element(), element)));
    return tree;
  }

  private static ObjectNode mapTree(MapType type, Map<?, ?> entries) {
    ObjectNode tree = NODES.objectNode();
    entries.forEach((key, value) -> tree.set(String.valueOf(key), toTree(type.value(), value)));
    return tree;
  }

  private static ObjectNode structTree(List<Field> fields, List<?> values) {
    ObjectNode tree = NODES.objectNode();
    for (int i = 0; i < fields.size(); i++) {
      tree.set(fields.get(i).name(), toTree(fields.get(i).type(), values.get(i)));
    }
    return tree;
  }
}
