package io.ksqlnode.format.protobuf;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import io.ksqlnode.format.binary.BinaryInput;
import io.ksqlnode.format.binary.ValueReader;
import io.ksqlnode.format.binary.ValueWriter;
import io.ksqlnode.format.registry.ParsedSchema;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file, and the message in it that is written. A record that is read names its own, by a path.
 */
record ProtoSchema(Descriptor message) implements ParsedSchema {
  static ProtoSchema of(FileDescriptor file, @Nullable String fullName) {
    List<Descriptor> all = withNested(file.getMessageTypes()).toList();
    List<String> names = all.stream().map(Descriptor::getFullName).toList();
    if (all.isEmpty()) {
      throw new SchemaException("that schema has no message");
    }
    if (fullName != null && !names.contains(fullName)) {
      throw new SchemaException(
          "it has no message " + fullName + ", only " + String.join(", ", names));
    }
    return new ProtoSchema(all.get(fullName == null ? 0 : names.indexOf(fullName)));
  }

  @Override
  public SqlType sqlType() {
    return ProtoTypes.of(message);
  }

  @Override
  public Optional<String> inheritedName() {
    return Optional.of(message.getFullName());
  }

  @Override
  public PayloadReader reader(List<Field> wanted, boolean wrapped, int first) {
    return new PathReader(message.getFile().getMessageTypes(), wanted, first);
  }

  @Override
  public ValueWriter writer(List<Field> fields, boolean wrapped) {
    byte[] path = MessagePath.of(message);
    ValueWriter writer = ProtoWriters.fields(message, fields, "");
    return (row, first, out) -> {
      out.write(path);
      writer.write(row, first, out);
    };
  }

  @Override
  public JsonNode toJson(BinaryInput prefix, BinaryInput payload) {
    Descriptor named = MessagePath.read(message.getFile().getMessageTypes(), prefix);
    return ProtoJson.decode(named, payload.readRest().bytes());
  }

  @Override
  public void fromJson(JsonNode value, ByteSink out) {
    out.write(MessagePath.of(message));
    out.write(ProtoMessages.encode(message, value));
  }

  private static Stream<Descriptor> withNested(List<Descriptor> messages) {
    return messages.stream()
        .filter(each -> !each.getOptions().getMapEntry())
        .flatMap(each -> Stream.concat(Stream.of(each), withNested(each.getNestedTypes())));
  }

  /** Hands each record to the reader that was compiled for the message that it names. */
  private static final class PathReader implements PayloadReader {
    private final List<Descriptor> topLevel;
    private final Function<Descriptor, ValueReader> compiler;
    private final int first;
    private final IdentityHashMap<Descriptor, ValueReader> readers = new IdentityHashMap<>();

    PathReader(List<Descriptor> topLevel, List<Field> wanted, int first) {
      this.topLevel = List.copyOf(topLevel);
      this.compiler = named -> compile(named, wanted);
      this.first = first;
    }

    @Override
    public boolean read(BinaryInput prefix, BinaryInput payload, Row row) {
      readers
          .computeIfAbsent(MessagePath.read(topLevel, prefix), compiler)
          .read(payload, row, first);
      return true;
    }

    private static ValueReader compile(Descriptor named, List<Field> wanted) {
      try {
        return new MessageReader(named, wanted, "")::read;
      } catch (SchemaException e) {
        return ValueReader.failing(String.valueOf(e.getMessage()));
      }
    }
  }
}
