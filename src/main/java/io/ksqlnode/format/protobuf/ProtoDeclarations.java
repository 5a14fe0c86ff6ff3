package io.ksqlnode.format.protobuf;

import com.google.protobuf.DescriptorProtos.DescriptorProto;
import com.google.protobuf.DescriptorProtos.EnumDescriptorProto;
import com.google.protobuf.DescriptorProtos.FieldDescriptorProto;
import com.google.protobuf.DescriptorProtos.FieldDescriptorProto.Label;
import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.DescriptorProtos.UninterpretedOption;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.squareup.wire.Syntax;
import com.squareup.wire.schema.Field;
import com.squareup.wire.schema.internal.parser.EnumElement;
import com.squareup.wire.schema.internal.parser.FieldElement;
import com.squareup.wire.schema.internal.parser.MessageElement;
import com.squareup.wire.schema.internal.parser.OneOfElement;
import com.squareup.wire.schema.internal.parser.OptionElement;
import com.squareup.wire.schema.internal.parser.ProtoFileElement;
import com.squareup.wire.schema.internal.parser.TypeElement;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Turns Wire's parse tree into the declarations that protobuf-java links. It keeps what decides the
 * bytes and the SQL types. Services, extensions and groups are left out: their fields are skipped.
 */
final class ProtoDeclarations {
  private static final Pattern MAP = Pattern.compile("map<\\s*(\\S+)\\s*,\\s*(\\S+)\\s*>");
  private static final Pattern SCALAR =
      Pattern.compile("([su]?int|s?fixed)(32|64)|double|float|bool|string|bytes");

  private final boolean proto3;

  private ProtoDeclarations(boolean proto3) {
    this.proto3 = proto3;
  }

  static FileDescriptorProto of(String name, ProtoFileElement element) {
    ProtoDeclarations declarations = new ProtoDeclarations(element.getSyntax() == Syntax.PROTO_3);
    FileDescriptorProto.Builder file = FileDescriptorProto.newBuilder().setName(name);
    file.setSyntax(declarations.proto3 ? "proto3" : "proto2");
    file.setPackage(Objects.requireNonNullElse(element.getPackageName(), ""));
    file.addAllDependency(element.getImports()).addAllDependency(element.getWeakImports());
    for (String path : element.getPublicImports()) {
      file.addPublicDependency(file.getDependencyCount()).addDependency(path);
    }
    for (TypeElement type : element.getTypes()) {
      if (type instanceof MessageElement message) {
        file.addMessageType(declarations.message(message));
      } else {
        file.addEnumType(enumeration((EnumElement) type));
      }
    }
    return file.build();
  }

  /** One of the {@code params} in a field's {@code confluent.field_meta} option. */
  static @Nullable String parameter(FieldDescriptor field, String name) {
    return field.getOptions().getUninterpretedOptionList().stream()
        .filter(option -> option.getName(0).getNamePart().equals(name))
        .map(UninterpretedOption::getAggregateValue)
        .findFirst()
        .orElse(null);
  }

  private DescriptorProto message(MessageElement element) {
    DescriptorProto.Builder message = DescriptorProto.newBuilder().setName(element.getName());
    // Before the entries of maps, which a record's message path does not count.
    for (TypeElement type : element.getNestedTypes()) {
      if (type instanceof MessageElement nested) {
        message.addNestedType(message(nested));
      } else {
        message.addEnumType(enumeration((EnumElement) type));
      }
    }
    for (OneOfElement oneof : element.getOneOfs()) {
      int index = message.getOneofDeclCount();
      message.addOneofDeclBuilder().setName(oneof.getName());
      oneof.getFields().forEach(member -> message.addField(field(member).setOneofIndex(index)));
    }
    element.getFields().forEach(field -> addField(field, message));
    return message.build();
  }

  private void addField(FieldElement element, DescriptorProto.Builder message) {
    FieldDescriptorProto.Builder field = field(element);
    Matcher map = MAP.matcher(element.getType());
    if (map.matches()) {
      DescriptorProto.Builder entry = message.addNestedTypeBuilder();
      entry.setName("Map_" + element.getName() + "_Entry").getOptionsBuilder().setMapEntry(true);
      entry.addField(field("key", 1, map.group(1))).addField(field("value", 2, map.group(2)));
      field.setLabel(Label.LABEL_REPEATED).setTypeName(entry.getName());
    } else if (proto3 && element.getLabel() == Field.Label.OPTIONAL) {
      field.setProto3Optional(true).setOneofIndex(message.getOneofDeclCount());
      message.addOneofDeclBuilder().setName("_" + element.getName());
    }
    message.addField(field);
  }

  private static FieldDescriptorProto.Builder field(FieldElement element) {
    FieldDescriptorProto.Builder field =
        field(element.getName(), element.getTag(), element.getType());
    if (element.getLabel() == Field.Label.REPEATED) {
      field.setLabel(Label.LABEL_REPEATED);
    } else if (element.getLabel() == Field.Label.REQUIRED) {
      field.setLabel(Label.LABEL_REQUIRED);
    }
    for (OptionElement option : element.getOptions()) {
      if (option.getName().equals("packed")) {
        field.getOptionsBuilder().setPacked(Boolean.parseBoolean(option.getValue().toString()));
      } else if (option.getName().endsWith("confluent.field_meta")) {
        addParameters(option.getValue(), field);
      }
    }
    return field;
  }

  private static FieldDescriptorProto.Builder field(String name, int number, String type) {
    FieldDescriptorProto.Builder field = FieldDescriptorProto.newBuilder();
    field.setName(name).setNumber(number).setLabel(Label.LABEL_OPTIONAL);
    return SCALAR.matcher(type).matches()
        ? field.setType(FieldDescriptorProto.Type.valueOf("TYPE_" + type.toUpperCase(Locale.ROOT)))
        : field.setTypeName(type);
  }

  /** Finds the key and value pairs, in whichever of its spellings the option has them. */
  private static void addParameters(@Nullable Object value, FieldDescriptorProto.Builder field) {
    if (value instanceof OptionElement option) {
      addParameters(option.getValue(), field);
    } else if (value instanceof List<?> list) {
      list.forEach(each -> addParameters(each, field));
    } else if (value instanceof Map<?, ?> map && map.containsKey("key")) {
      UninterpretedOption.Builder option =
          field.getOptionsBuilder().addUninterpretedOptionBuilder();
      option.addNameBuilder().setNamePart(String.valueOf(map.get("key"))).setIsExtension(false);
      option.setAggregateValue(String.valueOf(map.get("value")));
    } else if (value instanceof Map<?, ?> map) {
      addParameters(map.get("params"), field);
    }
  }

  private static EnumDescriptorProto enumeration(EnumElement element) {
    EnumDescriptorProto.Builder type = EnumDescriptorProto.newBuilder().setName(element.getName());
    element
        .getConstants()
        .forEach(each -> type.addValueBuilder().setName(each.getName()).setNumber(each.getTag()));
    return type.build();
  }
}
