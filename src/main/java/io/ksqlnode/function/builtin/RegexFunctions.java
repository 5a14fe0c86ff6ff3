package io.ksqlnode.function.builtin;

import io.ksqlnode.function.Sql;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Slice;
import io.ksqlnode.type.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Functions that search with a regular expression. */
public final class RegexFunctions {
  private RegexFunctions() {}

  @Sql("REGEXP_EXTRACT(pattern STRING, text STRING) -> STRING")
  public static @Nullable Slice extract(Regex pattern, Text text) {
    return extract(pattern, text, 0);
  }

  @Sql("REGEXP_EXTRACT(pattern STRING, text STRING, group INT) -> STRING")
  @Sql.Doc(
      text = "The first match, or a group of it. NULL if there is none.",
      example = "REGEXP_EXTRACT('id=(\\d+)', 'a id=42 b', 1)",
      result = "'42'")
  public static @Nullable Slice extract(Regex pattern, Text text, int group) {
    Matches matches = pattern.in(text);
    return pattern.hasGroup(group) && matches.find() ? matches.group(group) : null;
  }

  @Sql("REGEXP_EXTRACT_ALL(pattern STRING, text STRING) -> ARRAY<STRING>")
  public static @Nullable List<@Nullable Slice> extractAll(Regex pattern, Text text) {
    return extractAll(pattern, text, 0);
  }

  @Sql("REGEXP_EXTRACT_ALL(pattern STRING, text STRING, group INT) -> ARRAY<STRING>")
  @Sql.Doc(
      text = "Every match, or a group of each. NULL if the pattern has no such group.",
      example = "REGEXP_EXTRACT_ALL('\\d+', '1 and 22')",
      result = "ARRAY['1', '22']")
  public static @Nullable List<@Nullable Slice> extractAll(Regex pattern, Text text, int group) {
    if (!pattern.hasGroup(group)) {
      return null;
    }
    List<@Nullable Slice> found = new ArrayList<>();
    for (Matches matches = pattern.in(text); matches.find(); ) {
      found.add(matches.group(group));
      Limits.elements(found.size());
    }
    return found;
  }

  @Sql("REGEXP_REPLACE(text STRING, pattern STRING, replacement STRING) -> STRING")
  @Sql.Doc(
      text = "Replaces every match. In the replacement `$1` is a group, and `\\$` a dollar sign.",
      example = "REGEXP_REPLACE('john smith', '(\\w+) (\\w+)', '$2, $1')",
      result = "'smith, john'")
  public static Slice replace(Text text, Regex pattern, Replacement replacement) {
    Text old = pattern.literal();
    Text literal = replacement.literal();
    if (old != null && literal != null) {
      return SearchFunctions.replace(text, old, literal);
    }
    ByteSink replaced = new ByteSink();
    int from = 0;
    for (Matches matches = pattern.in(text); matches.find(); from = matches.end(0)) {
      replaced.write(Slices.part(text, from, matches.start(0)));
      replacement.write(pattern, matches, replaced);
    }
    replaced.write(Slices.part(text, from, text.length()));
    return new Text(replaced.array(), 0, replaced.size());
  }

  @Sql("REGEXP_SPLIT_TO_ARRAY(text STRING, pattern STRING) -> ARRAY<STRING>")
  @Sql.Doc(
      text = "The parts between matches, empty ones included.",
      example = "REGEXP_SPLIT_TO_ARRAY('a, b;c', '[,;] *')",
      result = "ARRAY['a', 'b', 'c']")
  public static List<Slice> split(Text text, Regex pattern) {
    Text literal = pattern.literal();
    if (literal != null) {
      return SearchFunctions.split(text, literal);
    }
    List<Slice> parts = new ArrayList<>();
    Matches matches = pattern.in(text);
    int from = 0;
    while (matches.find() && matches.start(0) < text.length()) {
      if (matches.end(0) > from) {
        parts.add(Slices.part(text, from, matches.start(0)));
        Limits.elements(parts.size());
        from = matches.end(0);
      }
    }
    parts.add(Slices.part(text, from, text.length()));
    return parts;
  }
}
