package io.ksqlnode.query.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.type.ByteSink;

/** Text that cannot move a terminal's cursor, change its state, or turn a line around. */
final class Visible {
  private Visible() {}

  /** The text with each such character as an escape, spelt as in JSON. */
  static String of(String text) {
    if (text.chars().noneMatch(Visible::isControl)) {
      return text;
    }
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      switch (next) {
        case '\n' -> shown.append("\\n");
        case '\r' -> shown.append("\\r");
        case '\t' -> shown.append("\\t");
        default -> shown.append(isControl(next) ? "\\u%04x".formatted((int) next) : next);
      }
    }
    return shown.toString();
  }

  /** Does the same to the UTF-8 that a sink holds from a position on. */
  static void escape(ByteSink bytes, int from) {
    byte[] array = bytes.array();
    for (int at = from, end = bytes.size(); at < end; at++) {
      // The first bytes of all that isControl names.
      int lead = array[at] & 0xFF;
      if (lead < ' ' || (lead >= 0x7F && (lead == 0x7F || lead == 0xC2 || lead == 0xE2))) {
        String rest = of(new String(array, at, end - at, UTF_8));
        bytes.size(at);
        bytes.write(rest.getBytes(UTF_8));
        return;
      }
    }
  }

  /** How many of a terminal's columns the text takes. */
  static int width(String text) {
    return text.codePoints().map(Visible::width).sum();
  }

  private static int width(int point) {
    if (point < 0x300) {
      return 1;
    }
    int type = Character.getType(point);
    if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) {
      return 0;
    }
    boolean wide =
        (point >= 0x2E80 && point <= 0xA4CF)
            || (point >= 0xAC00 && point <= 0xD7A3)
            || (point >= 0xFF01 && point <= 0xFF60)
            || (point >= 0x1F300 && point <= 0x1FAFF)
            || Character.isIdeographic(point);
    return wide ? 2 : 1;
  }

  private static boolean isControl(int unit) {
    return Character.isISOControl(unit)
        || (unit >= 0x2028 && unit <= 0x202E)
        || (unit >= 0x2066 && unit <= 0x2069);
  }
}
