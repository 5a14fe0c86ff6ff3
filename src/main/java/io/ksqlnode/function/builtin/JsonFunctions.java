package io.ksqlnode.function.builtin;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.Sql;
import io.ksqlnode.type.Slice;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.Text;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Functions of strings that hold JSON. */
public final class JsonFunctions {
  private static final Text COMMA = Text.of(",");

  private JsonFunctions() {}

  @Sql("EXTRACTJSONFIELD(json STRING, path STRING) -> STRING")
  @Sql.Doc(
      text =
          "The value at a path: a string's text, or the JSON of anything else. Arrays count from 0. NULL if there is no such value.",
      example = "EXTRACTJSONFIELD('{\"a\": [{\"b\": \"x\"}]}', '$.a[0].b')",
      result = "'x'")
  public static @Nullable Text extract(Text json, JsonPath path) {
    return JsonText.read(json, path::find);
  }

  @Sql("IS_JSON_STRING(text STRING) -> BOOLEAN")
  @Sql.Doc(
      text = "Whether a string is one JSON value. FALSE for NULL.",
      example = "IS_JSON_STRING('[1,')",
      result = "FALSE")
  public static boolean isJson(@Nullable Text text) {
    return holds(text, parser -> parser.skipChildren().nextToken() == null);
  }

  @Sql("JSON_ARRAY_CONTAINS(json STRING, element ANY) -> BOOLEAN")
  @Sql.Doc(
      text =
          "Whether a JSON array has a string, number, boolean or null. FALSE for anything but an array.",
      example = "JSON_ARRAY_CONTAINS('[1, \"a\"]', 'a')",
      result = "TRUE")
  public static boolean arrayContains(@Nullable Text json, @Nullable Object element) {
    return holds(
        json,
        parser -> {
          boolean array = parser.isExpectedStartArrayToken();
          while (array && parser.nextToken() != JsonToken.END_ARRAY) {
            if (isAt(parser, element)) {
              return true;
            }
            parser.skipChildren();
          }
          return false;
        });
  }

  private static boolean isAt(JsonParser parser, @Nullable Object element) throws IOException {
    JsonToken token = parser.currentToken();
    if (element instanceof Double number) {
      return token.isNumeric() && parser.getDoubleValue() == number;
    }
    if (element instanceof Number number) {
      return token.isNumeric()
          && parser.getDecimalValue().compareTo(new BigDecimal(number.toString())) == 0;
    }
    if (element instanceof Boolean truth) {
      return token.isBoolean() && parser.getBooleanValue() == truth;
    }
    return element == null
        ? token == JsonToken.VALUE_NULL
        : token == JsonToken.VALUE_STRING && element.equals(Text.of(parser.getText()));
  }

  /** What is not JSON passes no test. */
  private static boolean holds(@Nullable Text json, JsonText.Reading<Boolean> test) {
    try {
      return json != null && Objects.equals(JsonText.read(json, test), true);
    } catch (FunctionException e) {
      return false;
    }
  }

  @Sql("JSON_ARRAY_LENGTH(json STRING) -> INT")
  @Sql.Doc(
      text = "The number of elements of a JSON array. NULL for any other JSON.",
      example = "JSON_ARRAY_LENGTH('[1, [2, 3]]')",
      result = "2")
  public static @Nullable Integer arrayLength(Text json) {
    List<Integer> elements = elements(json, parser -> parser.skipChildren().currentTokenId());
    return elements == null ? null : elements.size();
  }

  @Sql("JSON_ITEMS(json STRING) -> ARRAY<STRING>")
  @Sql.Doc(
      text = "The JSON of each element of an array. NULL for any other JSON.",
      example = "JSON_ITEMS('[1, {\"a\": 2}]')",
      result = "ARRAY['1', '{\"a\":2}']")
  public static @Nullable List<Text> items(Text json) {
    return elements(json, JsonText::copy);
  }

  private static <T> @Nullable List<T> elements(Text json, JsonText.Reading<T> element) {
    return JsonText.read(
        json,
        parser -> {
          if (!parser.isExpectedStartArrayToken()) {
            return null;
          }
          List<T> elements = new ArrayList<>();
          while (parser.nextToken() != JsonToken.END_ARRAY) {
            elements.add(element.from(parser));
          }
          return elements;
        });
  }

  @Sql("JSON_KEYS(json STRING) -> ARRAY<STRING>")
  @Sql.Doc(
      text = "The names of a JSON object's members. NULL for any other JSON.",
      example = "JSON_KEYS('{\"a\": 1, \"b\": 2}')",
      result = "ARRAY['a', 'b']")
  public static @Nullable List<Text> keys(Text json) {
    Map<Text, Text> members = records(json);
    return members == null ? null : new ArrayList<>(members.keySet());
  }

  @Sql("JSON_RECORDS(json STRING) -> MAP<STRING, STRING>")
  @Sql.Doc(
      text = "The JSON of each member of an object, by name. NULL for any other JSON.",
      example = "JSON_RECORDS('{\"a\": \"x\"}')",
      result = "MAP('a' := '\"x\"')")
  public static @Nullable Map<Text, Text> records(Text json) {
    return JsonText.read(
        json,
        parser -> {
          if (!parser.isExpectedStartObjectToken()) {
            return null;
          }
          Map<Text, Text> members = new LinkedHashMap<>();
          while (parser.nextValue() != JsonToken.END_OBJECT) {
            members.put(Text.of(parser.currentName()), JsonText.copy(parser));
          }
          return members;
        });
  }

  @Sql("JSON_CONCAT(first STRING, others STRING...) -> STRING")
  @Sql.Doc(
      text =
          "Merges JSON objects, the last winning. Otherwise it joins arrays, taking any other value as an array of one.",
      example = "JSON_CONCAT('[1]', '2', '[3]')",
      result = "'[1,2,3]'")
  public static @Nullable Slice concat(Text first, Text... others) {
    List<Text> documents = new ArrayList<>(Arrays.asList(others));
    documents.add(0, first);
    Map<Text, Text> merged = new LinkedHashMap<>();
    for (Text document : documents) {
      Map<Text, Text> members = records(document);
      if (members == null) {
        return concatArrays(documents);
      }
      merged.putAll(members);
    }
    List<Text> members = new ArrayList<>();
    merged.forEach(
        (name, value) -> members.add(Text.of(ValueJson.of(name, SqlType.STRING) + ":" + value)));
    return Text.of("{" + Slices.join(COMMA, members) + "}");
  }

  private static @Nullable Text concatArrays(List<Text> documents) {
    List<Text> elements = new ArrayList<>();
    for (Text document : documents) {
      List<Text> items = items(document);
      if (items == null) {
        Text value = JsonText.read(document, JsonText::copy);
        if (value == null) {
          return null;
        }
        items = List.of(value);
      }
      elements.addAll(items);
    }
    return Text.of("[" + Slices.join(COMMA, elements) + "]");
  }

  @Sql("TO_JSON_STRING(value ANY) -> STRING")
  @Sql.Doc(
      text =
          "A value as JSON; `null` for NULL. Dates and times are ISO 8601 strings, and bytes base64.",
      example = "TO_JSON_STRING(STRUCT(id := 1, tags := ARRAY['a']))",
      result = "'{\"ID\":1,\"TAGS\":[\"a\"]}'")
  public static Text toJson(@Nullable Object value, @Sql.TypeOf(0) SqlType type) {
    return ValueJson.of(value, type);
  }
}
