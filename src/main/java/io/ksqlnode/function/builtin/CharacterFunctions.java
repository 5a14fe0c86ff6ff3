package io.ksqlnode.function.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.function.Sql;
import io.ksqlnode.type.Text;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Functions that change letter case, or make characters from their numbers. */
public final class CharacterFunctions {
  private static final int CASE_BIT = 'a' - 'A';
  private static final Pattern WORD_START = Pattern.compile("(?<!\\S)\\S");
  private static final Pattern ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})");

  private CharacterFunctions() {}

  @Sql("UCASE(text STRING) -> STRING")
  @Sql.Doc(text = "In upper case.", example = "UCASE('Café')", result = "'CAFÉ'")
  public static Text upperCase(Text text) {
    Text ascii = flipAscii(text, 'a', 'z');
    return ascii != null ? ascii : Text.of(text.toString().toUpperCase(Locale.ROOT));
  }

  @Sql("LCASE(text STRING) -> STRING")
  @Sql.Doc(text = "In lower case.", example = "LCASE('CAFÉ')", result = "'café'")
  public static Text lowerCase(Text text) {
    Text ascii = flipAscii(text, 'A', 'Z');
    return ascii != null ? ascii : Text.of(text.toString().toLowerCase(Locale.ROOT));
  }

  /** Changes the case of a range of letters, or gives null if the text is not ASCII. */
  private static @Nullable Text flipAscii(Text text, char first, char last) {
    byte[] source = text.array();
    byte[] flipped = new byte[text.length()];
    for (int i = 0; i < flipped.length; i++) {
      byte character = source[text.offset() + i];
      if (character < 0) {
        return null;
      }
      flipped[i] =
          (byte) (character >= first && character <= last ? character ^ CASE_BIT : character);
    }
    return new Text(flipped, 0, flipped.length);
  }

  @Sql("INITCAP(text STRING) -> STRING")
  @Sql.Doc(
      text =
          "Each word with its first letter in upper case and the others in lower. White space parts words.",
      example = "INITCAP('new YORK')",
      result = "'New York'")
  public static Text initialCapitals(Text text) {
    return Text.of(
        WORD_START
            .matcher(text.toString().toLowerCase(Locale.ROOT))
            .replaceAll(first -> Matcher.quoteReplacement(first.group().toUpperCase(Locale.ROOT))));
  }

  @Sql("CHR(code_point INT) -> STRING")
  @Sql.Doc(
      text =
          "The character with a code point, or the characters that `\\uXXXX` escapes spell. NULL if there is none.",
      example = "CHR(233)",
      result = "'é'")
  public static @Nullable Text character(int codePoint) {
    return Character.isValidCodePoint(codePoint) ? wellFormed(Character.toString(codePoint)) : null;
  }

  @Sql("CHR(escapes STRING) -> STRING")
  public static @Nullable Text character(Text escapes) {
    Matcher matcher = ESCAPE.matcher(escapes.toString());
    if (!matcher.lookingAt()) {
      return null;
    }
    return wellFormed(
        matcher.replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    Character.toString(HexFormat.fromHexDigits(escape.group(1))))));
  }

  private static @Nullable Text wellFormed(String string) {
    return UTF_8.newEncoder().canEncode(string) ? Text.of(string) : null;
  }
}
