package io.ksqlnode.function.builtin;

import com.google.re2j.Matcher;
import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.Sql;
import io.ksqlnode.type.Slice;
import io.ksqlnode.type.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Functions that search with a regular expression. */
public final class RegexFunctions {
  private RegexFunctions() {}

  @Sql("REGEXP_EXTRACT(pattern STRING, text STRING) -> STRING")
  public static @Nullable Text extract(Regex pattern, Text text) {
    return extract(pattern, text, 0);
  }

  @Sql("REGEXP_EXTRACT(pattern STRING, text STRING, group INT) -> STRING")
  @Sql.Doc(
      text = "The first match, or a group of it. NULL if there is none.",
      example = "REGEXP_EXTRACT('id=(\\d+)', 'a id=42 b', 1)",
      result = "'42'")
  public static @Nullable Text extract(Regex pattern, Text text, int group) {
    Matcher matcher = pattern.matcher(text.toString());
    return pattern.hasGroup(group) && matcher.find() ? group(matcher, group) : null;
  }

  @Sql("REGEXP_EXTRACT_ALL(pattern STRING, text STRING) -> ARRAY<STRING>")
  public static @Nullable List<@Nullable Text> extractAll(Regex pattern, Text text) {
    return extractAll(pattern, text, 0);
  }

  @Sql("REGEXP_EXTRACT_ALL(pattern STRING, text STRING, group INT) -> ARRAY<STRING>")
  @Sql.Doc(
      text = "Every match, or a group of each. NULL if the pattern has no such group.",
      example = "REGEXP_EXTRACT_ALL('\\d+', '1 and 22')",
      result = "ARRAY['1', '22']")
  public static @Nullable List<@Nullable Text> extractAll(Regex pattern, Text text, int group) {
    if (!pattern.hasGroup(group)) {
      return null;
    }
    List<@Nullable Text> matches = new ArrayList<>();
    Matcher matcher = pattern.matcher(text.toString());
    while (matcher.find()) {
      matches.add(group(matcher, group));
      Limits.elements(matches.size());
    }
    return matches;
  }

  private static @Nullable Text group(Matcher matcher, int group) {
    String match = matcher.group(group);
    return match == null ? null : Text.of(match);
  }

  @Sql("REGEXP_REPLACE(text STRING, pattern STRING, replacement STRING) -> STRING")
  @Sql.Doc(
      text = "Replaces every match. In the replacement `$1` is a group, and `\\$` a dollar sign.",
      example = "REGEXP_REPLACE('john smith', '(\\w+) (\\w+)', '$2, $1')",
      result = "'smith, john'")
  public static Slice replace(Text text, Regex pattern, Text replacement) {
    String template = replacement.toString();
    Text literal = pattern.literal();
    if (literal != null && template.indexOf('$') < 0 && template.indexOf('\\') < 0) {
      return SearchFunctions.replace(text, literal, replacement);
    }
    long references = template.chars().filter(character -> character == '$').count();
    Matcher matcher = pattern.matcher(text.toString());
    StringBuilder replaced = new StringBuilder();
    try {
      while (matcher.find()) {
        Limits.bytes(replaced.length() + references * (matcher.end() - matcher.start()));
        matcher.appendReplacement(replaced, template);
      }
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new FunctionException("the replacement names a group that the pattern lacks");
    }
    return Text.of(matcher.appendTail(replaced).toString());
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
    String string = text.toString();
    List<Slice> parts = new ArrayList<>();
    Matcher matcher = pattern.matcher(string);
    int from = 0;
    while (matcher.find() && matcher.start() < string.length()) {
      if (matcher.end() > from) {
        parts.add(Text.of(string.substring(from, matcher.start())));
        Limits.elements(parts.size());
        from = matcher.end();
      }
    }
    parts.add(Text.of(string.substring(from)));
    return parts;
  }
}
