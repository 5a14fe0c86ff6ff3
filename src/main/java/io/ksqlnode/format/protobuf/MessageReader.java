package io.ksqlnode.format.protobuf;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.OneofDescriptor;
import com.google.protobuf.WireFormat;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.binary.BinaryInput;
import io.ksqlnode.format.binary.Conversions;
import io.ksqlnode.format.binary.Structs;
import io.ksqlnode.format.binary.ValueReader;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType.StructType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the wanted fields of one type of message into columns, and skips the others. */
final class MessageReader {
  /** Fields with numbers below this are found in an array. */
  private static final int LOW_NUMBERS = 256;

  private final @Nullable Slot[] lowSlots = new Slot[LOW_NUMBERS];
  private final Map<Integer, Slot> highSlots = new HashMap<>();
  private final Row absent;

  /** Where a field's values go, and how they come. */
  private record Slot(
      String path, int column, int wireType, boolean packable, ValueReader reader) {}

  MessageReader(Descriptor message, List<Field> wanted, String path) {
    absent = new Row(wanted.size());
    int[] positions = Structs.match(ProtoTypes.names(message.getFields()), wanted);
    for (FieldDescriptor field : message.getFields()) {
      int column = positions[field.getIndex()];
      if (column >= 0) {
        String fieldPath = Structs.path(path, wanted.get(column).name());
        ValueReader reader = ProtoReaders.field(field, wanted.get(column).type(), fieldPath);
        ProtoReaders.setAbsent(field, reader, wanted.get(column).type(), absent, column);
        add(field, fieldPath, column, reader);
      }
    }
    int[] structs = ProtoTypes.matchOneofs(message, wanted);
    for (OneofDescriptor oneof : message.getRealOneofs()) {
      int column = structs[oneof.getIndex()];
      if (column >= 0) {
        addStruct(oneof, wanted.get(column), column, path);
      } else {
        makeExclusive(oneof, positions, path);
      }
    }
  }

  /** Reads the rest of the input into the columns from {@code first} on. */
  void read(BinaryInput in, Row row, int first) {
    reset(row, first);
    merge(in, row, first);
  }

  /** Gives the columns the values of an empty message. */
  void reset(Row row, int first) {
    row.setFrom(first, absent, 0, absent.width());
  }

  /** Reads the rest of the input over what the columns hold, as Protobuf joins two messages. */
  void merge(BinaryInput in, Row row, int first) {
    while (in.hasMore()) {
      int tag = ProtoWire.readTag(in);
      Slot slot = slot(WireFormat.getTagFieldNumber(tag));
      int wireType = WireFormat.getTagWireType(tag);
      if (slot == null) {
        ProtoWire.skip(in, tag);
      } else if (wireType == slot.wireType) {
        slot.reader.read(in, row, first + slot.column);
      } else if (wireType == WireFormat.WIRETYPE_LENGTH_DELIMITED && slot.packable) {
        int outerEnd = in.narrow(in.readUnsigned());
        while (in.hasMore()) {
          slot.reader.read(in, row, first + slot.column);
        }
        in.widen(outerEnd);
      } else {
        throw new FormatException(slot.path + " was written with another type");
      }
    }
  }

  private @Nullable Slot slot(int number) {
    return number < LOW_NUMBERS ? lowSlots[number] : highSlots.get(number);
  }

  private void add(FieldDescriptor field, String path, int column, ValueReader reader) {
    Slot slot =
        new Slot(path, column, field.getLiteType().getWireType(), field.isPackable(), reader);
    if (field.getNumber() < LOW_NUMBERS) {
      lowSlots[field.getNumber()] = slot;
    } else {
      highSlots.put(field.getNumber(), slot);
    }
  }

  /** A oneof as a struct, in which only the member that came last is not NULL. */
  private void addStruct(OneofDescriptor oneof, Field declared, int column, String parent) {
    String path = Structs.path(parent, declared.name());
    if (!(declared.type() instanceof StructType struct)) {
      throw new SchemaException(Conversions.mismatch(path, declared.type(), "a oneof"));
    }
    int[] positions = Structs.match(ProtoTypes.names(oneof.getFields()), struct.fields());
    for (int i = 0; i < positions.length; i++) {
      FieldDescriptor field = oneof.getField(i);
      int position = positions[i];
      ValueReader member =
          position < 0
              ? ProtoWire.skipper(field)
              : ProtoReaders.field(field, struct.fields().get(position).type(), path);
      Row scratch = new Row(struct.fields().size());
      ValueReader reader =
          (in, row, target) -> {
            scratch.setNull(0, scratch.width());
            member.read(in, scratch, position);
            row.setObject(target, Structs.pack(scratch));
          };
      add(field, path, column, reader);
    }
  }

  /** A oneof whose members are declared as columns: each, wanted or not, clears the others. */
  private void makeExclusive(OneofDescriptor oneof, int[] positions, String path) {
    int[] columns =
        oneof.getFields().stream()
            .mapToInt(f -> positions[f.getIndex()])
            .filter(c -> c >= 0)
            .toArray();
    for (FieldDescriptor field :
        columns.length == 0 ? List.<FieldDescriptor>of() : oneof.getFields()) {
      Slot own = slot(field.getNumber());
      ValueReader member = own == null ? ProtoWire.skipper(field) : own.reader;
      int offset = positions[field.getIndex()];
      int[] others = Arrays.stream(columns).filter(column -> column != offset).toArray();
      ValueReader reader =
          (in, row, first) -> {
            for (int other : others) {
              row.setNull(first + other);
            }
            member.read(in, row, first + offset);
          };
      add(field, Structs.path(path, field.getName()), 0, reader);
    }
  }
}
