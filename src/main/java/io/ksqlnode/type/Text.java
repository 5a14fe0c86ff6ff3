package io.ksqlnode.type;

import static java.nio.charset.StandardCharsets.UTF_8;

/** A STRING, as well-formed UTF-8. It becomes characters only where a function needs them. */
public final class Text extends Slice {
  public static final Text EMPTY = of("");

  /** Shares the array. The caller has checked that the bytes are UTF-8. */
  public Text(byte[] array, int offset, int length) {
    super(array, offset, length);
  }

  public static Text of(String string) {
    byte[] bytes = string.getBytes(UTF_8);
    return new Text(bytes, 0, bytes.length);
  }

  /** The same text, fit to keep: it does not hold a whole record in memory. */
  public Text detached() {
    return length() == array().length ? this : new Text(bytes(), 0, length());
  }

  @Override
  public String toString() {
    return new String(array(), offset(), length(), UTF_8);
  }
}
