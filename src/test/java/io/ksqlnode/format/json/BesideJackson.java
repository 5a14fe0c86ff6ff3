package io.ksqlnode.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.ksqlnode.format.Bound;
import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import io.ksqlnode.type.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a document with Jackson and with the reader, which must agree. Jazzer calls it too. */
public final class BesideJackson {
  private static final ObjectMapper JACKSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
  private static final StructType INNER =
      new StructType(List.of(new Field("D", SqlType.DOUBLE), new Field("s", SqlType.STRING)));
  private static final StructType COLUMNS =
      new StructType(
          List.of(
              new Field("N", SqlType.BIGINT),
              new Field("D", SqlType.DOUBLE),
              new Field("S", SqlType.STRING),
              new Field("s", SqlType.STRING),
              new Field("B", SqlType.BOOLEAN),
              new Field("A", new ArrayType(SqlType.BIGINT)),
              new Field("M", new MapType(SqlType.STRING, SqlType.STRING)),
              new Field("O", INNER)));

  private final Bound nothingWanted =
      new Bound(Bound.encoding("JSON", Part.KEY, Map.of(), COLUMNS.fields().get(0)), List.of());
  private final Bound allWanted =
      Bound.of("JSON", Part.VALUE, COLUMNS.fields().toArray(Field[]::new));

  /** Jazzer's entry. The second reading takes the path for members that were met before. */
  public static void fuzzerTestOneInput(byte[] document) {
    BesideJackson beside = new BesideJackson();
    beside.compare(document);
    beside.compare(document);
  }

  /** Returns whether both accepted it. */
  boolean compare(byte[] document) {
    Optional<JsonNode> tree = jackson(document);
    assertThat(attempt(nothingWanted, document).isPresent())
        .as(() -> HexFormat.of().formatHex(document) + " " + new String(document, UTF_8))
        .isEqualTo(tree.isPresent());
    Optional<Object> actual = attempt(allWanted, document);
    if (tree.isEmpty()) {
      assertThat(actual).as(() -> new String(document, UTF_8)).isEmpty();
    } else if (isOfType(COLUMNS, tree.get())) {
      Object expected = value(COLUMNS, tree.get());
      assertThat(actual)
          .as(() -> new String(document, UTF_8))
          .contains(expected == null ? "null" : expected);
    }
    return tree.isPresent();
  }

  private static Optional<JsonNode> jackson(byte[] document) {
    try {
      return Optional.of(JACKSON.readTree(document)).filter(tree -> !tree.isMissingNode());
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static Optional<Object> attempt(Bound bound, byte[] document) {
    try {
      List<@Nullable Object> row = bound.read(document);
      return Optional.of(row == null ? "null" : row);
    } catch (FormatException e) {
      return Optional.empty();
    }
  }

  /** Whether the tree needs no coercion. {@link JsonFormatTest} has examples of those. */
  private static boolean isOfType(SqlType type, JsonNode tree) {
    return tree.isNull()
        || switch (type.kind()) {
          case BIGINT -> tree.isIntegralNumber() && tree.canConvertToLong();
          case DOUBLE ->
              tree.isNumber() && Double.isFinite(tree.doubleValue()) && tree.doubleValue() != 0;
          case STRING -> tree.isTextual();
          case BOOLEAN -> tree.isBoolean();
          case ARRAY ->
              tree.isArray() && tree.valueStream().allMatch(each -> isOfType(SqlType.BIGINT, each));
          case MAP ->
              tree.isObject()
                  && tree.valueStream().allMatch(each -> isOfType(SqlType.STRING, each));
          default ->
              tree.isObject()
                  && ((StructType) type)
                      .fields().stream()
                          .allMatch(field -> isOfType(field.type(), member(tree, field.name())));
        };
  }

  private static @Nullable Object value(SqlType type, JsonNode tree) {
    if (tree.isNull()) {
      return null;
    }
    List<@Nullable Object> values = new ArrayList<>();
    Map<Text, @Nullable Object> entries = new LinkedHashMap<>();
    return switch (type.kind()) {
      case BIGINT -> tree.longValue();
      case DOUBLE -> tree.doubleValue();
      case STRING -> Text.of(tree.textValue());
      case BOOLEAN -> tree.booleanValue();
      case ARRAY -> {
        tree.forEach(each -> values.add(value(SqlType.BIGINT, each)));
        yield values;
      }
      case MAP -> {
        tree.forEachEntry((name, each) -> entries.put(Text.of(name), value(SqlType.STRING, each)));
        yield entries;
      }
      default -> {
        ((StructType) type)
            .fields()
            .forEach(field -> values.add(value(field.type(), member(tree, field.name()))));
        yield values;
      }
    };
  }

  private static JsonNode member(JsonNode object, String name) {
    JsonNode inUpperCase =
        object
            .propertyStream()
            .filter(member -> member.getKey().toUpperCase(Locale.ROOT).equals(name))
            .map(Map.Entry::getValue)
            .reduce(JACKSON.nullNode(), (earlier, later) -> later);
    return object.has(name) ? object.get(name) : inUpperCase;
  }
}
