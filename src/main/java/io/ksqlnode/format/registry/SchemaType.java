package io.ksqlnode.format.registry;

import java.util.Arrays;
import java.util.Optional;

/** The schema languages, named as the registry's protocol names them. */
public enum SchemaType {
  AVRO("AVRO", ".avsc"),
  PROTOBUF("PROTOBUF", ".proto"),
  JSON("JSON_SR", ".json");

  private final String format;
  private final String extension;

  SchemaType(String format, String extension) {
    this.format = format;
    this.extension = extension;
  }

  /** The language of a format, if it has one in the registry. */
  public static Optional<SchemaType> ofFormat(String format) {
    return Arrays.stream(values()).filter(type -> type.format.equals(format)).findFirst();
  }

  /** The format that a statement names to read such records. */
  public String format() {
    return format;
  }

  /** How the name of a file in this language ends. */
  String extension() {
    return extension;
  }
}
