package io.ksqlnode.format.json;

import static io.ksqlnode.format.json.Words.wordAt;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A member of an object as some record spelt it: all the bytes from the value before to its own,
 * such as {@code ,"page":}. Meeting those bytes again takes two comparisons and no parsing.
 */
final class Member {
  static final int NO_FIELD = -1;

  private final byte[] spelling;
  private final int length;
  private final long firstWord;
  private final long firstMask;
  private final long secondWord;
  private final long secondMask;
  private final int exactField;
  private final int upperCaseField;
  private @Nullable Member successor;

  Member(byte[] spelling, int exactField, int upperCaseField) {
    this.spelling = spelling;
    this.length = spelling.length;
    this.firstWord = wordAt(spelling, 0);
    this.firstMask = Words.mask(length);
    this.secondWord = wordAt(spelling, Long.BYTES);
    this.secondMask = Words.mask(length - Long.BYTES);
    this.exactField = exactField;
    this.upperCaseField = upperCaseField;
  }

  boolean isAt(byte[] bytes, int at) {
    long first = (wordAt(bytes, at) & firstMask) ^ firstWord;
    long second = (wordAt(bytes, at + Long.BYTES) & secondMask) ^ secondWord;
    return (first | second) == 0 && (length <= 2 * Long.BYTES || isWhollyAt(bytes, at));
  }

  boolean isWanted() {
    return (exactField & upperCaseField) != NO_FIELD;
  }

  int length() {
    return length;
  }

  /** The wanted field that has just this name. */
  int exactField() {
    return exactField;
  }

  /** Another wanted field, whose name is this one in upper case. */
  int upperCaseField() {
    return upperCaseField;
  }

  /** The member that followed this one when it was last seen. */
  @Nullable Member successor() {
    return successor;
  }

  void precede(@Nullable Member next) {
    successor = next;
  }

  private boolean isWhollyAt(byte[] bytes, int at) {
    return Arrays.equals(spelling, 0, length, bytes, at, Math.min(at + length, bytes.length));
  }
}
