package io.ksqlnode.function.builtin;

import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.Preparer;
import io.ksqlnode.function.Sql;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.Text;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;

/** Functions that turn bytes into text and numbers, and back. */
public final class BytesFunctions {
  private BytesFunctions() {}

  /** The order of a number's bytes. */
  public enum Endianness implements Preparer.CheckedPerRow {
    BIG_ENDIAN,
    LITTLE_ENDIAN;

    public static Endianness parse(String name) {
      return Arrays.stream(values())
          .filter(order -> order.name().equalsIgnoreCase(name))
          .findFirst()
          .orElseThrow(() -> new FunctionException("the order is not BIG_ENDIAN or LITTLE_ENDIAN"));
    }

    ByteBuffer read(int length, Blob bytes) {
      return exactly(length, bytes)
          .order(this == BIG_ENDIAN ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    }
  }

  @Sql("TO_BYTES(text STRING, encoding STRING) -> BYTES")
  @Sql.Doc(
      text = "The bytes that a string spells in `hex`, `utf8`, `ascii` or `base64`.",
      example = "LEN(TO_BYTES('CAFE', 'hex'))",
      result = "2")
  public static Blob toBytes(Text text, TextEncoding encoding) {
    return encoding.toBytes(text);
  }

  @Sql("FROM_BYTES(bytes BYTES, encoding STRING) -> STRING")
  @Sql.Doc(
      text = "Spells bytes in `hex` (upper case), `utf8`, `ascii` or `base64`.",
      example = "FROM_BYTES(TO_BYTES('no', 'utf8'), 'hex')",
      result = "'6E6F'")
  public static Text fromBytes(Blob bytes, TextEncoding encoding) {
    return encoding.toText(bytes);
  }

  @Sql("ENCODE(text STRING, from STRING, to STRING) -> STRING")
  @Sql.Doc(
      text =
          "Spells the same bytes in another of `hex` (lower case), `utf8`, `ascii` and `base64`.",
      example = "ENCODE('no', 'utf8', 'base64')",
      result = "'bm8='")
  public static Text encode(Text text, TextEncoding from, TextEncoding to) {
    Text encoded = to.toText(from.toBytes(text));
    return to == TextEncoding.HEX ? CharacterFunctions.lowerCase(encoded) : encoded;
  }

  @Sql("INT_FROM_BYTES(bytes BYTES) -> INT")
  @Sql.Doc(
      text =
          "Reads 4 bytes as a number. The order is `BIG_ENDIAN`, the default, or `LITTLE_ENDIAN`.",
      example = "INT_FROM_BYTES(TO_BYTES('00000100', 'hex'))",
      result = "256")
  public static int intFromBytes(Blob bytes) {
    return intFromBytes(bytes, Endianness.BIG_ENDIAN);
  }

  @Sql("INT_FROM_BYTES(bytes BYTES, order STRING) -> INT")
  public static int intFromBytes(Blob bytes, Endianness order) {
    return order.read(Integer.BYTES, bytes).getInt();
  }

  @Sql("BIGINT_FROM_BYTES(bytes BYTES) -> BIGINT")
  @Sql.Doc(
      text = "As INT_FROM_BYTES, for 8 bytes.",
      example = "BIGINT_FROM_BYTES(TO_BYTES('0200000000000000', 'hex'), 'LITTLE_ENDIAN')",
      result = "2")
  public static long bigintFromBytes(Blob bytes) {
    return bigintFromBytes(bytes, Endianness.BIG_ENDIAN);
  }

  @Sql("BIGINT_FROM_BYTES(bytes BYTES, order STRING) -> BIGINT")
  public static long bigintFromBytes(Blob bytes, Endianness order) {
    return order.read(Long.BYTES, bytes).getLong();
  }

  @Sql("DOUBLE_FROM_BYTES(bytes BYTES) -> DOUBLE")
  @Sql.Doc(
      text = "As INT_FROM_BYTES, for the 8 bytes of an IEEE 754 number.",
      example = "DOUBLE_FROM_BYTES(TO_BYTES('3FF8000000000000', 'hex'))",
      result = "1.5")
  public static double doubleFromBytes(Blob bytes) {
    return doubleFromBytes(bytes, Endianness.BIG_ENDIAN);
  }

  @Sql("DOUBLE_FROM_BYTES(bytes BYTES, order STRING) -> DOUBLE")
  public static double doubleFromBytes(Blob bytes, Endianness order) {
    return order.read(Double.BYTES, bytes).getDouble();
  }

  @Sql("MD5(text STRING) -> STRING")
  @Sql.Doc(
      text = "The MD5 digest of a string's UTF-8, in hex.",
      example = "MD5('abc')",
      result = "'900150983cd24fb0d6963f7d28e17f72'")
  public static Text md5(Text text) {
    try {
      return Text.of(
          HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(text.bytes())));
    } catch (NoSuchAlgorithmException e) {
      throw new FunctionException("this Java runtime has no MD5");
    }
  }

  static ByteBuffer exactly(int length, Blob bytes) {
    if (bytes.length() != length) {
      throw new FunctionException("expected " + length + " bytes, and got " + bytes.length());
    }
    return ByteBuffer.wrap(bytes.array(), bytes.offset(), length);
  }
}
