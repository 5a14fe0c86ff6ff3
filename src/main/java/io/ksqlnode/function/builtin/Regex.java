package io.ksqlnode.function.builtin;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.ksqlnode.function.FunctionException;
import io.ksqlnode.type.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A regular expression with the syntax and meaning that RE2/J gives it. No row can make it hang.
 */
public final class Regex {
  private static final String SPECIAL = "\\.[]{}()*+?^$|";
  private static final List<String> LOOKS_AT_NEXT = List.of("$", "\\z", "\\b", "\\B");

  private final Pattern pattern;
  private final @Nullable Pattern withNext;
  private final java.util.regex.@Nullable Pattern quick;
  private final @Nullable Text literal;

  private Regex(String text) {
    String rewritten = RegexSyntax.forRe2(text);
    pattern = Pattern.compile(rewritten);
    withNext =
        pattern.groupCount() > 0 && LOOKS_AT_NEXT.stream().anyMatch(text::contains)
            ? Pattern.compile("(?:" + rewritten + ")(?s:.)")
            : null;
    quick = QuickSearch.compile(text);
    literal =
        text.chars().noneMatch(character -> SPECIAL.indexOf(character) >= 0) ? Text.of(text) : null;
  }

  public static Regex parse(String text) {
    try {
      return new Regex(text);
    } catch (PatternSyntaxException e) {
      throw new FunctionException(
          "the pattern is not valid: "
              + e.getDescription()
              + " (look-around, back-references and possessive repeats are not supported)");
    }
  }

  Matches in(Text text) {
    return new Matches(pattern, withNext, quick == null ? null : QuickSearch.of(quick, text), text);
  }

  boolean hasGroup(int group) {
    return group >= 0 && group <= pattern.groupCount();
  }

  /** The number of a named group, or -1. */
  int groupNamed(String name) {
    return pattern.namedGroups().getOrDefault(name, -1);
  }

  /** The one string that it matches, if it has no special characters. */
  @Nullable Text literal() {
    return literal;
  }
}
