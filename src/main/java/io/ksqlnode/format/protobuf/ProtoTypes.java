package io.ksqlnode.format.protobuf;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.OneofDescriptor;
import io.ksqlnode.format.binary.Structs;
import io.ksqlnode.format.registry.TypeWalk;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a Protobuf message means in SQL. */
final class ProtoTypes {
  static final String WRAPPERS = "google/protobuf/wrappers.proto";

  private ProtoTypes() {}

  static StructType of(Descriptor message) {
    return of(message, "", new TypeWalk());
  }

  static boolean isMessage(FieldDescriptor field) {
    return field.getJavaType() == FieldDescriptor.JavaType.MESSAGE;
  }

  /** The type of one value of a field that is no message. */
  static SqlType scalar(FieldDescriptor field) {
    return switch (field.getType()) {
      case BOOL -> SqlType.BOOLEAN;
      case INT32, SINT32, SFIXED32 -> SqlType.INTEGER;
      case UINT32, FIXED32, INT64, SINT64, SFIXED64, UINT64, FIXED64 -> SqlType.BIGINT;
      case FLOAT, DOUBLE -> SqlType.DOUBLE;
      case STRING, ENUM -> SqlType.STRING;
      case BYTES -> SqlType.BYTES;
      case MESSAGE, GROUP -> SqlType.NULL;
    };
  }

  /** The only field of a message that exists so that a scalar can be null. */
  static Optional<FieldDescriptor> wrapped(FieldDescriptor field) {
    return isMessage(field) && field.getMessageType().getFile().getName().equals(WRAPPERS)
        ? Optional.of(field.getMessageType().getFields().get(0))
        : Optional.empty();
  }

  /** Whether a field repeats a key and a value. */
  static boolean holdsEntries(FieldDescriptor field) {
    return field.isRepeated()
        && isMessage(field)
        && names(field.getMessageType().getFields()).equals(List.of("key", "value"));
  }

  /** Whether a field is a map, or the form that Kafka Connect gives one. */
  static boolean isMap(FieldDescriptor field) {
    return holdsEntries(field) && field.getMessageType().getName().endsWith("Entry");
  }

  /** The name of the struct that a oneof becomes. */
  static String name(OneofDescriptor oneof) {
    return oneof.getName() + "_" + oneof.getIndex();
  }

  static List<String> names(List<FieldDescriptor> fields) {
    return fields.stream().map(FieldDescriptor::getName).toList();
  }

  /** For each of a message's oneofs, the position of the struct that stands for it, or -1. */
  static int[] matchOneofs(Descriptor message, List<Field> fields) {
    return Structs.match(message.getRealOneofs().stream().map(ProtoTypes::name).toList(), fields);
  }

  private static StructType of(Descriptor message, String path, TypeWalk walk) {
    return walk.into(
        message,
        path,
        () -> {
          List<Field> fields = new ArrayList<>();
          for (OneofDescriptor oneof : message.getRealOneofs()) {
            List<Field> members =
                oneof.getFields().stream().map(f -> field(f, path, walk)).toList();
            fields.add(new Field(name(oneof), new StructType(members)));
          }
          message.getFields().stream()
              .filter(field -> field.getRealContainingOneof() == null)
              .forEach(field -> fields.add(field(field, path, walk)));
          return new StructType(fields);
        });
  }

  private static Field field(FieldDescriptor field, String parent, TypeWalk walk) {
    SqlType one = single(field, Structs.path(parent, field.getName()), walk);
    if (isMap(field)) {
      List<Field> entry = ((StructType) one).fields();
      return new Field(field.getName(), new MapType(entry.get(0).type(), entry.get(1).type()));
    }
    return new Field(field.getName(), field.isRepeated() ? new ArrayType(one) : one);
  }

  private static SqlType single(FieldDescriptor field, String path, TypeWalk walk) {
    if (!isMessage(field)) {
      return scalar(field);
    }
    return WellKnown.of(field)
        .map(known -> known.type(field))
        .or(() -> wrapped(field).map(ProtoTypes::scalar))
        .orElseGet(() -> of(field.getMessageType(), path, walk));
  }
}
