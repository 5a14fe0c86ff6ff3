package io.ksqlnode.format.protobuf;

import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.WireFormat;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.binary.BinaryInput;
import io.ksqlnode.format.binary.ValueReader;
import io.ksqlnode.format.binary.ValueWriter;
import io.ksqlnode.type.ByteSink;

/** The tags and lengths that Protobuf puts around values, whatever their types. */
final class ProtoWire {
  private ProtoWire() {}

  /** What comes before one value of a field. */
  static long tag(FieldDescriptor field) {
    return tag(field, field.getLiteType().getWireType());
  }

  static long tag(FieldDescriptor field, int wireType) {
    return (long) field.getNumber() << 3 | wireType;
  }

  static ValueReader skipper(FieldDescriptor field) {
    int tag = (int) tag(field);
    return (in, row, column) -> skip(in, tag);
  }

  static int readTag(BinaryInput in) {
    long tag = in.readUnsigned();
    if (tag >>> Integer.SIZE != 0 || WireFormat.getTagFieldNumber((int) tag) == 0) {
      throw notProtobuf();
    }
    return (int) tag;
  }

  static void skip(BinaryInput in, int tag) {
    switch (WireFormat.getTagWireType(tag)) {
      case WireFormat.WIRETYPE_VARINT -> in.readUnsigned();
      case WireFormat.WIRETYPE_FIXED64 -> in.skip(Long.BYTES);
      case WireFormat.WIRETYPE_LENGTH_DELIMITED -> in.skip(in.readUnsigned());
      case WireFormat.WIRETYPE_FIXED32 -> in.skip(Integer.BYTES);
      case WireFormat.WIRETYPE_START_GROUP -> skipGroup(in, tag);
      default -> throw notProtobuf();
    }
  }

  private static void skipGroup(BinaryInput in, int startTag) {
    int endTag = startTag - WireFormat.WIRETYPE_START_GROUP + WireFormat.WIRETYPE_END_GROUP;
    in.descend();
    for (int tag = readTag(in); tag != endTag; tag = readTag(in)) {
      skip(in, tag);
    }
    in.ascend();
  }

  private static FormatException notProtobuf() {
    return new FormatException("it has a tag that Protobuf does not allow");
  }

  static ValueWriter tagged(FieldDescriptor field, ValueWriter value) {
    long tag = tag(field);
    return (row, column, out) -> {
      out.writeUnsigned(tag);
      value.write(row, column, out);
    };
  }

  /** Leaves one byte for the length, and moves the body along if that turns out too few. */
  static ValueWriter sized(ValueWriter body) {
    return (row, column, out) -> {
      int start = out.size();
      out.writeByte(0);
      body.write(row, column, out);
      insertLength(out, start);
    };
  }

  private static void insertLength(ByteSink out, int start) {
    int length = out.size() - start - 1;
    int width = CodedOutputStream.computeUInt32SizeNoTag(length);
    if (width > 1) {
      byte[] bytes = out.reserve(width);
      System.arraycopy(bytes, start + 1, bytes, start + width, length);
    }
    out.size(start);
    out.writeUnsigned(length);
    out.size(start + width + length);
  }
}
