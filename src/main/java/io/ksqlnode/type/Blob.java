package io.ksqlnode.type;

import java.util.Base64;

/** A value of type BYTES. */
public final class Blob extends Slice {
  /** Shares the array. */
  public Blob(byte[] array, int offset, int length) {
    super(array, offset, length);
  }

  /** Shares the array. */
  public static Blob of(byte[] bytes) {
    return new Blob(bytes, 0, bytes.length);
  }

  /** The bytes in base64. */
  @Override
  public String toString() {
    return Base64.getEncoder().encodeToString(bytes());
  }
}
