package io.ksqlnode.function.builtin;

import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.Sql;
import io.ksqlnode.type.Text;
import org.jspecify.annotations.Nullable;

/** Functions that hide the characters of a string, and keep its shape. */
public final class MaskFunctions {
  private static final String MASKS = "upper STRING, lower STRING, digit STRING, other STRING";
  private static final int KEEP = -1;
  private static final Masks USUAL = new Masks('X', 'x', 'n', '-');

  private MaskFunctions() {}

  @Sql("MASK(text STRING) -> STRING")
  @Sql.Doc(
      text =
          "Replaces upper-case letters, lower-case letters, digits and other characters, by default with `X`, `x`, `n` and `-`. A NULL mask keeps that class.",
      example = "MASK('Ab 12')",
      result = "'Xx-nn'")
  public static Text mask(Text text) {
    return USUAL.apply(text, 0, text.length());
  }

  @Sql("MASK(text STRING, " + MASKS + ") -> STRING")
  public static Text mask(
      Text text,
      @Nullable Text upper,
      @Nullable Text lower,
      @Nullable Text digit,
      @Nullable Text other) {
    return Masks.of(upper, lower, digit, other).apply(text, 0, text.length());
  }

  @Sql("MASK_LEFT(text STRING, count INT) -> STRING")
  @Sql.Doc(
      text = "As MASK, for the first characters only.",
      example = "MASK_LEFT('Ab 12', 2)",
      result = "'Xx 12'")
  public static Text maskLeft(Text text, int count) {
    return USUAL.apply(text, 0, afterFirst(text, count));
  }

  @Sql("MASK_LEFT(text STRING, count INT, " + MASKS + ") -> STRING")
  public static Text maskLeft(
      Text text,
      int count,
      @Nullable Text upper,
      @Nullable Text lower,
      @Nullable Text digit,
      @Nullable Text other) {
    return Masks.of(upper, lower, digit, other).apply(text, 0, afterFirst(text, count));
  }

  @Sql("MASK_RIGHT(text STRING, count INT) -> STRING")
  @Sql.Doc(
      text = "As MASK, for the last characters only.",
      example = "MASK_RIGHT('Ab 12', 2)",
      result = "'Ab nn'")
  public static Text maskRight(Text text, int count) {
    return USUAL.apply(text, beforeLast(text, count), text.length());
  }

  @Sql("MASK_RIGHT(text STRING, count INT, " + MASKS + ") -> STRING")
  public static Text maskRight(
      Text text,
      int count,
      @Nullable Text upper,
      @Nullable Text lower,
      @Nullable Text digit,
      @Nullable Text other) {
    return Masks.of(upper, lower, digit, other).apply(text, beforeLast(text, count), text.length());
  }

  @Sql("MASK_KEEP_LEFT(text STRING, count INT) -> STRING")
  @Sql.Doc(
      text = "As MASK, for all but the first characters.",
      example = "MASK_KEEP_LEFT('Ab 12', 2)",
      result = "'Ab-nn'")
  public static Text keepLeft(Text text, int count) {
    return USUAL.apply(text, afterFirst(text, count), text.length());
  }

  @Sql("MASK_KEEP_LEFT(text STRING, count INT, " + MASKS + ") -> STRING")
  public static Text keepLeft(
      Text text,
      int count,
      @Nullable Text upper,
      @Nullable Text lower,
      @Nullable Text digit,
      @Nullable Text other) {
    return Masks.of(upper, lower, digit, other).apply(text, afterFirst(text, count), text.length());
  }

  @Sql("MASK_KEEP_RIGHT(text STRING, count INT) -> STRING")
  @Sql.Doc(
      text = "As MASK, for all but the last characters.",
      example = "MASK_KEEP_RIGHT('Ab 12', 2)",
      result = "'Xx-12'")
  public static Text keepRight(Text text, int count) {
    return USUAL.apply(text, 0, beforeLast(text, count));
  }

  @Sql("MASK_KEEP_RIGHT(text STRING, count INT, " + MASKS + ") -> STRING")
  public static Text keepRight(
      Text text,
      int count,
      @Nullable Text upper,
      @Nullable Text lower,
      @Nullable Text digit,
      @Nullable Text other) {
    return Masks.of(upper, lower, digit, other).apply(text, 0, beforeLast(text, count));
  }

  private static int afterFirst(Text text, int count) {
    return Slices.advance(text, 0, checked(count));
  }

  private static int beforeLast(Text text, int count) {
    return Slices.advance(text, 0, Slices.units(text) - checked(count));
  }

  private static int checked(int count) {
    if (count < 0) {
      throw new FunctionException("the number of characters is negative");
    }
    return count;
  }

  /** The code point that stands for each class of character. */
  private record Masks(int upper, int lower, int digit, int other) {
    static Masks of(
        @Nullable Text upper, @Nullable Text lower, @Nullable Text digit, @Nullable Text other) {
      return new Masks(first(upper), first(lower), first(digit), first(other));
    }

    private static int first(@Nullable Text mask) {
      if (mask == null) {
        return KEEP;
      }
      if (mask.length() == 0) {
        throw new FunctionException("a mask is empty");
      }
      return mask.toString().codePointAt(0);
    }

    /** Masks what lies between two byte offsets. */
    Text apply(Text text, int from, int to) {
      StringBuilder masked = new StringBuilder(text.length()).append(Slices.part(text, 0, from));
      String hidden = Slices.part(text, from, to).toString();
      for (int at = 0; at < hidden.length(); at = hidden.offsetByCodePoints(at, 1)) {
        masked.appendCodePoint(standIn(hidden.codePointAt(at)));
      }
      return Text.of(masked.append(Slices.part(text, to, text.length())).toString());
    }

    private int standIn(int codePoint) {
      int mask =
          switch (Character.getType(codePoint)) {
            case Character.UPPERCASE_LETTER -> upper;
            case Character.LOWERCASE_LETTER -> lower;
            case Character.DECIMAL_DIGIT_NUMBER -> digit;
            default -> other;
          };
      return mask == KEEP ? codePoint : mask;
    }
  }
}
