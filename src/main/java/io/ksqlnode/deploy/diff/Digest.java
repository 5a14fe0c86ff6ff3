package io.ksqlnode.deploy.diff;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Short stand-ins for long texts. */
public final class Digest {
  private static final int HASH_BYTES = 16;
  private static final int LONGEST = 240;
  private static final int KEPT = 80;

  private Digest() {}

  public static String of(String text) {
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return HexFormat.of().formatHex(hash, 0, HASH_BYTES);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The text, or if it is long its start and a hash, so that nesting such texts stays cheap. */
  static String bounded(String text) {
    return text.length() <= LONGEST
        ? text
        : text.substring(0, text.offsetByCodePoints(0, KEPT)) + "…#" + of(text);
  }
}
