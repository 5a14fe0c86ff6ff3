package io.ksqlnode.bench;

import java.util.Locale;

/**
 * An order-independent fingerprint of a bag of rows. Keys, field names (in any case), strings and
 * integers must be identical. Doubles go into a sum with a pseudo-random sign per row, so that
 * rounding in the last place passes and one value that is off by 0.01 does not.
 */
record Digest(long rows, long hash, double reals) {
  static final Digest EMPTY = new Digest(0, 0, 0);

  /** One row: its key, then field names and values in turn. */
  static Digest row(String key, Object... fields) {
    long hash = hash(key);
    double reals = 0;
    for (int i = 0; i < fields.length; i += 2) {
      long name = hash(((String) fields[i]).toLowerCase(Locale.ROOT));
      Object value = fields[i + 1];
      if (value instanceof Double real) {
        hash += name;
        reals += real * (1 + (name & 255) / 256.0);
      } else {
        hash +=
            Click.mix(
                name + (value instanceof Number n ? n.longValue() : hash(String.valueOf(value))));
      }
    }
    hash = Click.mix(hash);
    return new Digest(1, hash, hash < 0 ? -reals : reals);
  }

  Digest plus(Digest other) {
    return new Digest(rows + other.rows, hash + other.hash, reals + other.reals);
  }

  boolean matches(Digest other) {
    return rows == other.rows && hash == other.hash && Math.abs(reals - other.reals) < 0.005;
  }

  private static long hash(String text) {
    long hash = 0xCBF29CE484222325L;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * 0x100000001B3L;
    }
    return Click.mix(hash);
  }
}
