package io.ksqlnode.format.avro;

import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.binary.BinaryInput;
import io.ksqlnode.type.ByteSink;

/** The small pieces of Avro's binary encoding. Those that are read are checked. */
final class AvroWire {
  private AvroWire() {}

  /** The number of items in an array's or a map's next block, and 0 at its end. */
  static int nextBlock(BinaryInput in) {
    long count = in.readSigned();
    if (count < 0) {
      in.readSigned(); // The block's size, which its items must bear out anyway.
    }
    return in.expectItems(Math.abs(count));
  }

  /** Which of a union's branches, or of an enum's symbols, follows. */
  static int index(BinaryInput in, int choices) {
    long index = in.readSigned();
    if (index < 0 || index >= choices) {
      throw new FormatException(
          "it has a union's branch or an enum's symbol that its schema lacks");
    }
    return (int) index;
  }

  static boolean readBoolean(BinaryInput in) {
    int value = in.readByte();
    if (value > 1) {
      throw new FormatException("a boolean is neither 0 nor 1");
    }
    return value == 1;
  }

  static int readInt(BinaryInput in) {
    long value = in.readSigned();
    if (value != (int) value) {
      throw new FormatException("an int has more than 32 bits");
    }
    return (int) value;
  }

  static void checkEnd(BinaryInput in) {
    if (in.hasMore()) {
      throw new FormatException("bytes follow its end, so it has another schema than its id says");
    }
  }

  static void openBlock(int count, ByteSink out) {
    if (count > 0) {
      out.writeSigned(count);
    }
  }
}
