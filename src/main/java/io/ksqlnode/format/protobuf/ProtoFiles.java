package io.ksqlnode.format.protobuf;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.DescriptorProtos;
import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.Descriptors.DescriptorValidationException;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.squareup.wire.schema.Location;
import com.squareup.wire.schema.internal.parser.ProtoParser;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.format.registry.SchemaText;
import io.ksqlnode.format.registry.SchemaType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Links a {@code .proto} text with what it imports, without protoc. */
public final class ProtoFiles {
  private static final int MAX_BRACES = 200;

  private final Map<String, SchemaText> references = new HashMap<>();
  private final Map<String, FileDescriptor> linked = new HashMap<>();

  private ProtoFiles() {
    // Imported only to declare options, and too new for the parser.
    linked.put("google/protobuf/descriptor.proto", DescriptorProtos.getDescriptor());
  }

  /**
   * The file that the text declares.
   *
   * @throws SchemaException if it is malformed, or lacks an import
   */
  public static FileDescriptor link(SchemaText schema) {
    return new ProtoFiles().link("", schema);
  }

  private FileDescriptor link(String name, SchemaText schema) {
    references.putAll(schema.references());
    FileDescriptorProto file = parse(name, schema.text());
    List<FileDescriptor> imports = new ArrayList<>();
    for (String path : file.getDependencyList()) {
      if (!linked.containsKey(path)) {
        // Taken out while it is linked, so that a cycle of imports ends as a missing one.
        SchemaText reference = references.remove(path);
        linked.put(path, link(path, reference == null ? builtIn(path) : reference));
      }
      imports.add(linked.get(path));
    }
    try {
      return FileDescriptor.buildFrom(file, imports.toArray(FileDescriptor[]::new));
    } catch (DescriptorValidationException e) {
      throw invalid(e);
    }
  }

  private static FileDescriptorProto parse(String name, String text) {
    int depth = 0;
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      depth += next == '{' || next == '[' ? 1 : next == '}' || next == ']' ? -1 : 0;
      if (depth > MAX_BRACES) {
        throw new SchemaException("that schema is nested more than " + MAX_BRACES + " deep");
      }
    }
    try {
      return ProtoDeclarations.of(name, ProtoParser.Companion.parse(Location.get(name), text));
    } catch (IllegalStateException | IllegalArgumentException e) {
      throw invalid(e);
    }
  }

  /** Google's files are in their libraries' jars, and Confluent's two lie beside this class. */
  private static SchemaText builtIn(String path) {
    boolean known = path.matches("(google|confluent)/[\\w/]+\\.proto");
    String resource = path.startsWith("google") ? "/" + path : path;
    try (InputStream in = known ? ProtoFiles.class.getResourceAsStream(resource) : null) {
      if (in == null) {
        throw new SchemaException("that schema imports " + path + ", and has no such reference");
      }
      return SchemaText.of(SchemaType.PROTOBUF, new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static SchemaException invalid(Exception cause) {
    return new SchemaException("that schema is not valid Protobuf: " + cause.getMessage());
  }
}
