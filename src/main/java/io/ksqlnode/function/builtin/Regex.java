package io.ksqlnode.function.builtin;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.ksqlnode.function.FunctionException;
import io.ksqlnode.type.Text;
import org.jspecify.annotations.Nullable;

/** A regular expression that never backtracks, so that no row can make a match hang. */
public final class Regex {
  private static final String SPECIAL = "\\.[]{}()*+?^$|";

  private final Pattern pattern;
  private final @Nullable Text literal;

  private Regex(Pattern pattern, @Nullable Text literal) {
    this.pattern = pattern;
    this.literal = literal;
  }

  public static Regex parse(String text) {
    try {
      boolean plain = text.chars().noneMatch(character -> SPECIAL.indexOf(character) >= 0);
      return new Regex(Pattern.compile(RegexSyntax.forRe2(text)), plain ? Text.of(text) : null);
    } catch (PatternSyntaxException e) {
      throw new FunctionException(
          "the pattern is not valid: "
              + e.getDescription()
              + " (look-around, back-references and possessive repeats are not supported)");
    }
  }

  Matcher matcher(String text) {
    return pattern.matcher(text);
  }

  boolean hasGroup(int group) {
    return group >= 0 && group <= pattern.groupCount();
  }

  /** The one string that it matches, if it has no special characters. */
  @Nullable Text literal() {
    return literal;
  }
}
