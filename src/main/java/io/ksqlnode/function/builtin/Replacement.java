package io.ksqlnode.function.builtin;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.Preparer;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What REGEXP_REPLACE puts for a match: text, with {@code $1} or <code>${name}</code> for groups.
 */
public final class Replacement implements Preparer.CheckedPerRow {
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\$\\{(?<name>\\w+)}|\\$(?<digits>\\d+)|\\\\(?<escaped>.)|(?<plain>[^$\\\\]+)|.",
          Pattern.DOTALL);

  private final List<Part> parts = new ArrayList<>();
  private final @Nullable Text literal;

  private interface Part {
    void write(Regex pattern, Matches match, ByteSink out);
  }

  private Replacement(String template) {
    Matcher tokens = TOKEN.matcher(template);
    while (tokens.find()) {
      parts.add(part(tokens));
    }
    literal = template.contains("$") || template.contains("\\") ? null : Text.of(template);
  }

  public static Replacement parse(String template) {
    return new Replacement(template);
  }

  /** Its text, if that is the same for every match. */
  @Nullable Text literal() {
    return literal;
  }

  void write(Regex pattern, Matches match, ByteSink out) {
    for (Part part : parts) {
      part.write(pattern, match, out);
      Limits.bytes(out.size());
    }
  }

  /** As in Java, a mistake shows only when there is a match. */
  private static Part part(Matcher token) {
    String name = token.group("name");
    String digits = token.group("digits");
    String plain = token.group("escaped") != null ? token.group("escaped") : token.group("plain");
    if (name != null) {
      return (pattern, match, out) -> writeGroup(pattern.groupNamed(name), pattern, match, out);
    }
    if (digits != null) {
      byte[] number = digits.getBytes(US_ASCII);
      return (pattern, match, out) -> writeNumbered(number, pattern, match, out);
    }
    if (plain != null) {
      Text text = Text.of(plain);
      return (pattern, match, out) -> out.write(text);
    }
    return (pattern, match, out) -> {
      throw new FunctionException("the replacement has a lone $ or \\; put a \\ before it");
    };
  }

  /** The number takes as many of the digits as name a group, and the others are text. */
  private static void writeNumbered(byte[] digits, Regex pattern, Matches match, ByteSink out) {
    int group = digits[0] - '0';
    int used = 1;
    while (used < digits.length && pattern.hasGroup(group * 10 + digits[used] - '0')) {
      group = group * 10 + digits[used++] - '0';
    }
    writeGroup(group, pattern, match, out);
    out.write(digits, used, digits.length - used);
  }

  private static void writeGroup(int group, Regex pattern, Matches match, ByteSink out) {
    if (!pattern.hasGroup(group)) {
      throw new FunctionException("the replacement names a group that the pattern lacks");
    }
    out.write(Objects.requireNonNullElse(match.group(group), Text.EMPTY));
  }
}
