package io.ksqlnode.format.protobuf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.OneofDescriptor;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.json.JsonTrees;
import io.ksqlnode.format.registry.JsonMembers;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Messages to and from JSON, by way of the Protobuf library. Values look as in the JSON format. */
final class ProtoJson {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private ProtoJson() {}

  static JsonNode decode(Descriptor type, byte[] bytes) {
    try {
      return tree(DynamicMessage.parseFrom(type, bytes));
    } catch (InvalidProtocolBufferException e) {
      throw new FormatException("it is not Protobuf of the schema that it names");
    }
  }

  static byte[] encode(Descriptor type, JsonNode value) {
    return message(type, value).toByteArray();
  }

  private static ObjectNode tree(Message message) {
    ObjectNode object = NODES.objectNode();
    for (FieldDescriptor field : message.getDescriptorForType().getFields()) {
      OneofDescriptor oneof = field.getRealContainingOneof();
      if (oneof == null) {
        object.set(field.getName(), tree(message, field));
      } else if (message.hasOneof(oneof)) {
        object
            .withObjectProperty(ProtoTypes.name(oneof))
            .set(field.getName(), tree(message, field));
      } else {
        object.putNull(ProtoTypes.name(oneof));
      }
    }
    return object;
  }

  private static JsonNode tree(Message message, FieldDescriptor field) {
    if (!field.isRepeated()) {
      boolean absent = field.hasPresence() && !message.hasField(field);
      return absent ? NODES.nullNode() : valueTree(field, message.getField(field));
    }
    ArrayNode array = NODES.arrayNode();
    ((List<?>) message.getField(field)).forEach(each -> array.add(valueTree(field, each)));
    return ProtoTypes.isMap(field) ? JsonMembers.object(array) : array;
  }

  private static JsonNode valueTree(FieldDescriptor field, Object value) {
    if (value instanceof ByteString bytes) {
      return NODES.binaryNode(bytes.toByteArray());
    }
    if (!(value instanceof Message message)) {
      return JsonTrees.toTree(ProtoTypes.scalar(field), sqlValue(field, value));
    }
    Optional<WellKnown> known = WellKnown.of(field);
    if (known.isEmpty()) {
      return ProtoTypes.wrapped(field)
          .map(inner -> tree(message, inner))
          .orElseGet(() -> tree(message));
    }
    List<FieldDescriptor> fields = field.getMessageType().getFields();
    Row parts =
        Row.of(fields.stream().map(part -> sqlValue(part, message.getField(part))).toArray());
    Row joined = new Row(1);
    known.get().join(parts, joined, 0, field.getName());
    return JsonTrees.toTree(known.get().type(field), joined.get(0));
  }

  private static Object sqlValue(FieldDescriptor field, Object value) {
    return switch (field.getType()) {
      case UINT32, FIXED32 -> Integer.toUnsignedLong((Integer) value);
      case FLOAT -> ((Float) value).doubleValue();
      case BYTES -> Blob.of(((ByteString) value).toByteArray());
      case ENUM -> ((EnumValueDescriptor) value).getName();
      default -> value;
    };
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
      return message(type, bare ? NODES.objectNode().set("value", node) : node);
    }
    Row parts = new Row(type.getFields().size());
    known.get().split(Row.of(typed(known.get().type(field), node)), 0, parts);
    return message(type, JsonTrees.toTree(known.get().parts(), parts, 0));
  }

  private static Object typed(SqlType type, JsonNode node) {
    return Objects.requireNonNull(JsonTrees.toValue(type, node));
  }

  private static Object protoValue(FieldDescriptor field, Object value) {
    return switch (field.getJavaType()) {
      case INT -> ((Number) value).intValue();
      case FLOAT -> ((Number) value).floatValue();
      case STRING -> value.toString();
      case BYTE_STRING -> ByteString.copyFrom(((Blob) value).bytes());
      case ENUM ->
          Optional.ofNullable(field.getEnumType().findValueByName(value.toString()))
              .orElseThrow(() -> new FormatException(field.getName() + " is not in its enum"));
      default -> value;
    };
  }
}
