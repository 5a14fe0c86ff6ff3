package io.ksqlnode.function.builtin;

import io.ksqlnode.function.FunctionException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a Java regular expression for RE2/J, and refuses what RE2/J would misread or could not
 * compile in bounded space.
 */
final class RegexSyntax {
  private static final int MAX_SIZE = 20_000;
  private static final int MAX_DEPTH = 100;
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\\\Q.*?(?:\\\\E|\\z)|\\\\u\\p{XDigit}{4}|\\\\[pPx]\\{\\w+}|\\\\.|\\[:\\^?[a-z]+:]|\\[\\^?]?"
              + "|\\{(?:\\d+,)?(?<count>\\d{1,4}),?}|&&|.",
          Pattern.DOTALL);
  private static final Set<String> POSIX_CLASSES =
      Set.of(
          "Alnum", "Alpha", "ASCII", "Blank", "Cntrl", "Digit", "Graph", "Lower", "Print", "Punct",
          "Space", "Upper", "XDigit");

  /** The size at which each open group began. */
  private final Deque<Long> groups = new ArrayDeque<>();

  private final StringBuilder rewritten = new StringBuilder();
  private boolean inClass;

  /** About how many steps the pattern has, with its counted repeats written out. */
  private long size;

  private long lastItemSize;

  private RegexSyntax() {}

  static String forRe2(String pattern) {
    RegexSyntax syntax = new RegexSyntax();
    Matcher tokens = TOKEN.matcher(pattern);
    while (tokens.find()) {
      syntax.add(tokens.group(), tokens.group("count"));
    }
    return syntax.rewritten.toString();
  }

  private void add(String token, @Nullable String count) {
    rewritten.append(token.startsWith("\\") ? escape(token) : token);
    if (!inClass && token.equals("|")) {
      // RE2/J merges alternatives that begin alike, even if only one of them ignores case.
      rewritten.append("(?:)");
    }
    if (inClass) {
      addToClass(token);
    } else if (count != null) {
      size += lastItemSize * Integer.parseInt(count);
    } else if (token.equals("(")) {
      groups.push(size);
    } else if (token.equals(")") && !groups.isEmpty()) {
      lastItemSize = ++size - groups.pop();
    } else {
      inClass = token.startsWith("[") && !token.startsWith("[:");
      lastItemSize = token.startsWith("\\Q") ? token.length() : 1;
      size += lastItemSize;
    }
    if (size > MAX_SIZE || groups.size() > MAX_DEPTH) {
      throw new FunctionException(
          "the pattern has more than " + MAX_SIZE + " steps, or groups deeper than " + MAX_DEPTH);
    }
  }

  private void addToClass(String token) {
    if (token.equals("&&") || (token.startsWith("[") && !token.startsWith("[:"))) {
      throw new FunctionException(
          "a character class cannot hold && or another class; write \\[ for a bracket");
    }
    inClass = !token.equals("]");
  }

  private String escape(String token) {
    if (token.startsWith("\\Q")) {
      return token.endsWith("\\E") ? token : token + "\\E";
    }
    if (token.startsWith("\\u") && token.length() > 2) {
      return "\\x{" + token.substring(2) + "}";
    }
    String name =
        token.endsWith("}") && token.length() > 3 ? token.substring(3, token.length() - 1) : "";
    if (!POSIX_CLASSES.contains(name)) {
      return token;
    }
    String posix = (token.startsWith("\\P") ? "[:^" : "[:") + name.toLowerCase(Locale.ROOT) + ":]";
    return inClass ? posix : "[" + posix + "]";
  }
}
