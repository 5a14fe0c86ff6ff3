package io.ksqlnode.function.builtin;

import io.ksqlnode.type.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * Searches with the JDK's engine, which is several times as fast as RE2/J ({@code
 * FunctionBenchmark}) but may backtrack for ever. So it gets only patterns and text on which the
 * two agree, and reads the text through this class, which stops it after a linear number of reads.
 */
final class QuickSearch implements CharSequence {
  private static final int READS_PER_BYTE = 32;
  private static final int LONGEST_PATTERN = 200;

  /** Alternatives that are empty multiply the work without reading anything. */
  private static final int MOST_ALTERNATIVES = 6;

  /** Repeated groups and anchors, flags but (?i), octal escapes, named classes, non-ASCII. */
  private static final Pattern DIFFERENT =
      Pattern.compile("(?:[)^$|]|\\\\[bBAz])[*+?{]|\\(\\?(?!:|<|i\\))|\\\\[\\dpP]|\\[:|[^ -~]");

  private final Text text;
  private final Matcher matcher;
  private long readsLeft;

  /** The search has taken too long, and RE2/J must do it. */
  static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private Exhausted() {
      super(null, null, false, false);
    }
  }

  private QuickSearch(Pattern pattern, Text text) {
    this.text = text;
    this.readsLeft = READS_PER_BYTE * (text.length() + 1L);
    this.matcher = pattern.matcher(this);
  }

  /** Null if the pattern is not one for this engine. */
  static @Nullable Pattern compile(String pattern) {
    if (pattern.length() > LONGEST_PATTERN
        || pattern.chars().filter(character -> character == '|').count() > MOST_ALTERNATIVES
        || DIFFERENT.matcher(pattern).find()) {
      return null;
    }
    try {
      return Pattern.compile(pattern);
    } catch (PatternSyntaxException e) {
      return null;
    }
  }

  /** Null unless the text is ASCII without line breaks or other control characters. */
  static @Nullable Matcher of(Pattern pattern, Text text) {
    for (int i = text.offset(); i < text.end(); i++) {
      if (text.array()[i] < ' ') {
        return null;
      }
    }
    return new QuickSearch(pattern, text).matcher;
  }

  @Override
  public char charAt(int index) {
    if (--readsLeft < 0) {
      throw new Exhausted();
    }
    return (char) text.array()[text.offset() + index];
  }

  @Override
  public int length() {
    return text.length();
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return Slices.part(text, start, end).toString();
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
