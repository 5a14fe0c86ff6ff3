package io.ksqlnode.format.protobuf;

import com.google.protobuf.Descriptors.Descriptor;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.binary.BinaryInput;
import io.ksqlnode.type.ByteSink;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * How a record names its message: a count, then the message's position at each level of its file.
 * No positions at all mean the first.
 */
final class MessagePath {
  private MessagePath() {}

  static byte[] of(Descriptor message) {
    Deque<Integer> positions = new ArrayDeque<>();
    for (Descriptor each = message; each != null; each = each.getContainingType()) {
      positions.addFirst(each.getIndex());
    }
    if (List.copyOf(positions).equals(List.of(0))) {
      positions.clear();
    }
    ByteSink path = new ByteSink();
    path.writeSigned(positions.size());
    positions.forEach(path::writeSigned);
    return path.toByteArray();
  }

  static Descriptor read(List<Descriptor> topLevel, BinaryInput in) {
    long count = in.readSigned();
    Descriptor named = topLevel.get(0);
    for (long level = 0; level != count; level++) {
      List<Descriptor> siblings = level == 0 ? topLevel : named.getNestedTypes();
      long position = in.readSigned();
      if (position < 0 || position >= siblings.size()) {
        throw new FormatException("it names a message that its schema does not have");
      }
      named = siblings.get((int) position);
    }
    return named;
  }
}
