package io.ksqlnode.function.operator;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.function.FunctionException;
import io.ksqlnode.type.Text;
import java.util.Arrays;

/**
 * A LIKE pattern as a bit-parallel automaton over UTF-8, which reads each byte of a text once
 * whatever the pattern. Bit {@code n} of the state says that {@code n} steps have matched, where a
 * step is a {@code _} or a literal byte. It serves one thread.
 */
public final class LikePattern {
  public static final int NO_ESCAPE = -1;
  public static final int MAX_BYTES = 10_000;
  public static final String TOO_LONG = "a LIKE pattern may have at most " + MAX_BYTES + " bytes";
  private static final int BYTE_VALUES = 256;

  private final int words;

  /** For each byte value, a run of words: the steps that it completes. */
  private final long[] advances;

  /** The steps that a {@code %} follows, which stay matched on any byte. */
  private final long[] stays;

  /** Those, and the {@code _} steps, which stay matched on the later bytes of a character. */
  private final long[] staysWithinCharacter;

  private final long[] state;
  private int steps;

  /** The escape is a code point, or {@link #NO_ESCAPE}. */
  public LikePattern(Text pattern, int escape) {
    if (pattern.length() > MAX_BYTES) {
      throw new FunctionException(TOO_LONG);
    }
    words = pattern.length() / Long.SIZE + 1;
    advances = new long[BYTE_VALUES * words];
    stays = new long[words];
    staysWithinCharacter = new long[words];
    state = new long[words];
    int[] characters = pattern.toString().codePoints().toArray();
    for (int i = 0; i < characters.length; i++) {
      if (characters[i] == escape && i + 1 < characters.length) {
        addLiteral(characters[++i]);
      } else if (characters[i] == '%') {
        markLastStep(stays, 0);
        markLastStep(staysWithinCharacter, 0);
      } else if (characters[i] == '_') {
        addAnyCharacter();
      } else {
        addLiteral(characters[i]);
      }
    }
  }

  public boolean matches(Text text) {
    Arrays.fill(state, 0);
    state[0] = 1;
    byte[] bytes = text.array();
    int lastWord = steps / Long.SIZE;
    long lastStep = 1L << steps;
    for (int i = text.offset(); i < text.end(); i++) {
      if ((state[lastWord] & stays[lastWord] & lastStep) != 0) {
        return true;
      }
      if (!read(bytes[i] & 0xFF)) {
        return false;
      }
    }
    return (state[lastWord] & lastStep) != 0;
  }

  /** Returns whether a match is still possible. */
  private boolean read(int value) {
    long[] staying = startsCharacter(value) ? stays : staysWithinCharacter;
    long carry = 0;
    long alive = 0;
    for (int word = 0; word < words; word++) {
      long before = state[word];
      long advanced = (before << 1 | carry) & advances[value * words + word];
      state[word] = advanced | (before & staying[word]);
      carry = before >>> (Long.SIZE - 1);
      alive |= state[word];
    }
    return alive != 0;
  }

  private void addLiteral(int character) {
    for (byte value : Character.toString(character).getBytes(UTF_8)) {
      steps++;
      markLastStep(advances, (value & 0xFF) * words);
    }
  }

  private void addAnyCharacter() {
    steps++;
    markLastStep(staysWithinCharacter, 0);
    for (int value = 0; value < BYTE_VALUES; value++) {
      if (startsCharacter(value)) {
        markLastStep(advances, value * words);
      }
    }
  }

  private void markLastStep(long[] bits, int firstWord) {
    bits[firstWord + steps / Long.SIZE] |= 1L << steps;
  }

  private static boolean startsCharacter(int value) {
    return (value & 0xC0) != 0x80;
  }
}
