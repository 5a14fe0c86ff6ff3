package io.ksqlnode.function.builtin;

import io.ksqlnode.function.Sql;
import io.ksqlnode.type.Slice;
import io.ksqlnode.type.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Functions that look for one string in another, taking it literally. */
public final class SearchFunctions {
  private SearchFunctions() {}

  @Sql("INSTR(text STRING, wanted STRING) -> INT")
  public static int position(@Nullable Text text, @Nullable Text wanted) {
    return position(text, wanted, 1, 1);
  }

  @Sql("INSTR(text STRING, wanted STRING, start INT) -> INT")
  public static int position(@Nullable Text text, @Nullable Text wanted, int start) {
    return position(text, wanted, start, 1);
  }

  @Sql("INSTR(text STRING, wanted STRING, start INT, occurrence INT) -> INT")
  @Sql.Doc(
      text =
          "Where a string stands in another, from 1. It is 0 if it is not there or either is NULL. A negative start searches backwards from that far before the end.",
      example = "INSTR('banana', 'an', 1, 2)",
      result = "4")
  public static int position(
      @Nullable Text text, @Nullable Text wanted, int start, int occurrence) {
    if (text == null || wanted == null || start == 0 || occurrence < 1) {
      return 0;
    }
    int found =
        start > 0
            ? forwards(text, wanted, start, occurrence)
            : backwards(text, wanted, start, occurrence);
    return found < 0 ? 0 : Slices.unitsBefore(text, found) + 1;
  }

  private static int forwards(Text text, Text wanted, int start, int occurrence) {
    int found = Slices.find(text, wanted, Slices.advance(text, 0, start - 1));
    for (int seen = 1; seen < occurrence && found >= 0; seen++) {
      found = Slices.find(text, wanted, found + 1);
    }
    return found;
  }

  private static int backwards(Text text, Text wanted, int start, int occurrence) {
    int end = Slices.advance(text, 0, Slices.units(text) + start + 1);
    int found = Slices.findLast(text, wanted, end - wanted.length());
    for (int seen = 1; seen < occurrence && found >= 0; seen++) {
      found = Slices.findLast(text, wanted, found - 1);
    }
    return found;
  }

  @Sql("REPLACE(text STRING, old STRING, new STRING) -> STRING")
  @Sql.Doc(
      text = "Replaces every occurrence of one string with another.",
      example = "REPLACE('a.b.c', '.', '/')",
      result = "'a/b/c'")
  public static Slice replace(Text text, Text old, Text replacement) {
    List<Slice> parts = split(text, old);
    if (old.length() == 0) {
      // The empty string also occurs at both ends, which in an empty text are one place.
      parts.add(0, Text.EMPTY);
      if (text.length() > 0) {
        parts.add(Text.EMPTY);
      }
    }
    return parts.size() == 1 ? text : Slices.join(replacement, parts);
  }

  @Sql({
    "SPLIT(text STRING, delimiter STRING) -> ARRAY<STRING>",
    "SPLIT(bytes BYTES, delimiter BYTES) -> ARRAY<BYTES>"
  })
  @Sql.Doc(
      text =
          "The parts between delimiters, empty ones included. An empty delimiter gives each character or byte.",
      example = "SPLIT('a,,b', ',')",
      result = "ARRAY['a', '', 'b']")
  public static List<Slice> split(Slice value, Slice delimiter) {
    List<Slice> parts = new ArrayList<>();
    int from = 0;
    for (int to = cut(value, delimiter, from); to >= 0; to = cut(value, delimiter, from)) {
      parts.add(Slices.part(value, from, to));
      Limits.elements(parts.size());
      from = to + delimiter.length();
    }
    parts.add(Slices.part(value, from, value.length()));
    return parts;
  }

  /** Where the part that starts at an offset ends, or -1 if it is the last. */
  private static int cut(Slice value, Slice delimiter, int from) {
    if (delimiter.length() > 0) {
      return Slices.find(value, delimiter, from);
    }
    int next = Slices.advance(value, from, 1);
    return next < value.length() ? next : -1;
  }

  @Sql(
      "SPLIT_TO_MAP(text STRING, between_entries STRING, within_entry STRING) -> MAP<STRING, STRING>")
  @Sql.Doc(
      text =
          "Reads keys and values. A repeated key keeps its last value, and an entry without a value is left out. NULL if the delimiters are empty or the same.",
      example = "SPLIT_TO_MAP('a=1;b=2', ';', '=')",
      result = "MAP('a' := '1', 'b' := '2')")
  public static @Nullable Map<Slice, Slice> splitToMap(Text text, Text between, Text within) {
    if (between.length() == 0 || within.length() == 0 || between.equals(within)) {
      return null;
    }
    Map<Slice, Slice> map = new LinkedHashMap<>();
    for (Slice entry : split(text, between)) {
      List<Slice> parts = split(entry, within);
      if (parts.size() > 1) {
        map.put(parts.get(0), parts.get(1));
      }
    }
    return map;
  }
}
