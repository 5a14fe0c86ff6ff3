package io.ksqlnode.format.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Random objects, some in the order of the one before, and most of them then damaged. */
final class JsonDocuments {
  private static final String[] STRING_PARTS = {
    "a",
    "plain text",
    " ",
    "é",
    "語",
    "😀",
    "\\n",
    "\\\"",
    "\\\\",
    "\\/",
    "\\u00e9",
    "\\u0000",
    "\\ud83d\\ude00",
    "\\uD83D",
    "\u007f",
    "{",
    ":",
    ",",
    "!#"
  };

  /** Each character stands for one byte. */
  private static final String[] DAMAGE = {
    "",
    "",
    "\"",
    "\\",
    ",",
    ":",
    "{",
    "}",
    "[",
    "]",
    "0",
    "-",
    "+",
    ".",
    "e",
    "E",
    " ",
    "\n",
    "\0",
    "null",
    "x",
    "\\u",
    "\u00c0\u00a2",
    "\u00ed\u00a0\u0080",
    "\u00f4\u0090\u0080\u0080",
    "/**/"
  };

  private final Random random;
  private byte[] last = {};

  JsonDocuments(Random random) {
    this.random = random;
  }

  byte[] next() {
    if (random.nextInt(3) == 0) {
      last = (space() + (random.nextInt(10) == 0 ? any(0) : object(0)) + space()).getBytes(UTF_8);
      return last;
    }
    StringBuilder bytes = new StringBuilder(new String(last, ISO_8859_1));
    for (int left = 1 + random.nextInt(2); left > 0; left--) {
      int at = random.nextInt(bytes.length() + 1);
      int removed = random.nextInt(20) == 0 ? bytes.length() : random.nextInt(2);
      String added =
          random.nextInt(3) == 0 ? Character.toString(random.nextInt(256)) : pick(DAMAGE);
      bytes.replace(at, at + removed, added);
    }
    return bytes.toString().getBytes(ISO_8859_1);
  }

  private String object(int depth) {
    return several(() -> member(depth + 1), "{", "}", depth < 3 ? 6 : 1);
  }

  private String member(int depth) {
    return switch (random.nextInt(10)) {
      case 0 -> name("n", "N") + whole();
      case 1 -> name("d", "\\u0044") + number();
      case 2 -> name("s", "S") + string();
      case 3 -> name("b") + pick("true", "false", "null");
      case 4 -> name("a") + several(this::whole, "[", "]", 4);
      case 5 -> name("m") + several(() -> string() + ":" + string(), "{", "}", 3);
      case 6 -> name("o") + object(depth);
      case 7 -> string() + ":" + any(depth);
      default -> name("n", "s", "", "a rather long name, 1", "a rather long name, 2") + any(depth);
    };
  }

  private String any(int depth) {
    return switch (random.nextInt(6)) {
      case 0 -> object(depth);
      case 1 -> several(() -> any(depth + 1), "[", "]", 3);
      case 2 -> string();
      case 3 -> pick("true", "false", "null");
      default -> number();
    };
  }

  private String several(Supplier<String> item, String open, String close, int bound) {
    return Stream.generate(() -> space() + item.get() + space())
        .limit(random.nextInt(bound))
        .collect(joining(",", open, space() + close));
  }

  private String name(String... names) {
    return "\"" + pick(names) + "\"" + space() + ":" + space();
  }

  private String string() {
    return Stream.generate(() -> pick(STRING_PARTS))
        .limit(random.nextInt(4))
        .collect(joining("", "\"", "\""));
  }

  private String whole() {
    return Long.toString(random.nextLong() >> random.nextInt(Long.SIZE));
  }

  private String number() {
    String fraction = "." + pick("", "0", "000") + (random.nextLong() >>> (1 + random.nextInt(63)));
    return whole() + pick("", fraction, fraction) + pick("", "", "", "", "e5", "E-12", "e+300");
  }

  private String space() {
    return random.nextInt(8) == 0 ? pick(" ", "\n  ", "\t", "\r\n") : "";
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
