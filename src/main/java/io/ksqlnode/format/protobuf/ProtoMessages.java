package io.ksqlnode.format.protobuf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.Message;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.json.JsonTrees;
import io.ksqlnode.format.registry.JsonMembers;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import java.util.Objects;
import java.util.Optional;

/** Writes JSON as Protobuf, by way of the Protobuf library. It reverses {@link ProtoJson}. */
final class ProtoMessages {
  private ProtoMessages() {}

  static byte[] encode(Descriptor type, JsonNode value) {
    return message(type, value).toByteArray();
  }

  /** A oneof's member may be given in the struct that stands for the oneof, or by itself. */
  private static Message message(Descriptor type, JsonNode object) {
    if (!object.isObject()) {
      throw JsonMembers.mismatch(type.getName(), object);
    }
    DynamicMessage.Builder message = DynamicMessage.newBuilder(type);
    for (FieldDescriptor field : type.getFields()) {
      JsonNode holder =
          Optional.ofNullable(field.getRealContainingOneof())
              .flatMap(oneof -> JsonMembers.find(object, ProtoTypes.name(oneof)))
              .orElse(object);
      JsonMembers.find(holder, field.getName())
          .filter(member -> !member.isNull())
          .ifPresent(member -> message.setField(field, fieldValue(field, member)));
    }
    return message.buildPartial();
  }

  private static Object fieldValue(FieldDescriptor field, JsonNode member) {
    if (!field.isRepeated()) {
      return value(field, member);
    }
    boolean map = member.isObject() && ProtoTypes.holdsEntries(field);
    if (!map && !member.isArray()) {
      throw JsonMembers.mismatch("repeated " + field.getName(), member);
    }
    return (map ? JsonMembers.entries(member) : member)
        .valueStream()
        .map(each -> value(field, each))
        .toList();
  }

  private static Object value(FieldDescriptor field, JsonNode node) {
    if (node.isNull()) {
      throw JsonMembers.mismatch("repeated " + field.getName(), node);
    }
    if (!ProtoTypes.isMessage(field)) {
      return protoValue(field, typed(ProtoTypes.scalar(field), node));
    }
    Descriptor type = field.getMessageType();
    Optional<WellKnown> known = WellKnown.of(field);
    if (known.isEmpty() || node.isObject()) {
      boolean bare = ProtoTypes.wrapped(field).isPresent() && !node.isObject();
      return message(type, bare ? JsonNodeFactory.instance.objectNode().set("value", node) : node);
    }
    Row parts = new Row(type.getFields().size());
    known.get().split(Row.of(typed(known.get().type(field), node)), 0, parts);
    return message(type, JsonTrees.toTree(known.get().parts(), parts, 0));
  }

  private static Object typed(SqlType type, JsonNode node) {
    return Objects.requireNonNull(JsonTrees.toValue(type, node));
  }

  private static Object protoValue(FieldDescriptor field, Object value) {
    return switch (field.getType()) {
      case UINT32, FIXED32 ->
          (int) ProtoScalars.unsigned((Long) value, ProtoScalars.UINT32, field.getName());
      case UINT64, FIXED64 -> ProtoScalars.unsigned((Long) value, Long.MAX_VALUE, field.getName());
      case FLOAT -> ((Number) value).floatValue();
      case STRING -> value.toString();
      case BYTES -> ByteString.copyFrom(((Blob) value).bytes());
      case ENUM ->
          Optional.ofNullable(field.getEnumType().findValueByName(value.toString()))
              .orElseThrow(() -> new FormatException(field.getName() + " is not in its enum"));
      default -> value;
    };
  }
}
