package io.ksqlnode.datagen;

import java.util.List;
import java.util.random.RandomGenerator;

/** How long a string, an array or a map is: from {@code min} up to, but not including, max. */
record Length(int min, int max) {
  static final Length DEFAULT = new Length(8, 16);
  private static final int LIMIT = 1_000_000;

  /** What the {@code length} option says: a number, or bounds. */
  static Length of(Element option) {
    if (option.isMissing()) {
      return DEFAULT;
    }
    if (!option.json().isObject()) {
      int exactly = (int) option.whole(0, LIMIT);
      return new Length(exactly, exactly + 1);
    }
    option.allowOnly(List.of("min", "max"));
    int min = (int) option.get("min").wholeOr(0, 0, LIMIT);
    return new Length(min, (int) option.get("max").wholeOr(min + 8L, min + 1L, LIMIT + 1));
  }

  int next(RandomGenerator random) {
    return random.nextInt(min, max);
  }

  boolean allows(String text) {
    int length = text.codePointCount(0, text.length());
    return length >= min && length < max;
  }
}
