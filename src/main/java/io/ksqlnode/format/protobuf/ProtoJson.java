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
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Shows a record as JSON, by way of the Protobuf library. Values look as in the JSON format. */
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
    boolean unsigned =
        field.getType() == FieldDescriptor.Type.UINT64
            || field.getType() == FieldDescriptor.Type.FIXED64;
    if (unsigned && (Long) value < 0) {
      return NODES.numberNode(new BigInteger(Long.toUnsignedString((Long) value)));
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
}
