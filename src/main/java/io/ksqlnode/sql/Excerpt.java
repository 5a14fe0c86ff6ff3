package io.ksqlnode.sql;

import java.util.regex.Pattern;

/** Draws a line of a file with a span of it underlined. */
final class Excerpt {
  private static final int CONTEXT = 80;

  /** The quoted value after a name that suggests a secret, as in a connector's properties. */
  private static final Pattern SECRET =
      Pattern.compile(
          "(?i)((?:passw|passphrase|pwd|secret|token|credential|jaas|user\\.info"
              + "|(?:api|access|private|keystore|account)"
              + "[._-]?key|[._]ur[il])[\\w.-]{0,40}['\"`]?\\s{0,40}=?\\s{0,40}['\"‘“])"
              + "((?:[^']++|'')*+)");

  private Excerpt() {}

  static String of(Span span, String hint) {
    Span line = span.file().line(span.line());
    int from = Math.max(line.start(), span.start() - CONTEXT);
    int marked = Math.min(Math.min(span.end(), line.end()), span.start() + CONTEXT);
    int to = Math.min(line.end(), marked + CONTEXT);
    String shown =
        (from > line.start() ? "…" : "")
            + masked(line.text()).substring(from - line.start(), to - line.start())
            + (to < line.end() ? "…" : "");
    String text = span.file().text();
    int indent = text.codePointCount(from, span.start()) + (from > line.start() ? 1 : 0);
    String carets = "^".repeat(Math.max(1, text.codePointCount(span.start(), marked)));
    String number = Integer.toString(span.line());
    String margin = " ".repeat(number.length());
    return String.join(
        "\n",
        margin + "--> " + span,
        margin + " |",
        number + " | " + shown.replace('\t', ' '),
        (margin + " | " + " ".repeat(indent) + carets + " " + hint).stripTrailing());
  }

  private static String masked(String line) {
    StringBuilder masked = new StringBuilder(line);
    SECRET
        .matcher(line)
        .results()
        .forEach(
            secret ->
                masked.replace(
                    secret.start(2), secret.end(2), "*".repeat(secret.end(2) - secret.start(2))));
    return masked.toString();
  }
}
