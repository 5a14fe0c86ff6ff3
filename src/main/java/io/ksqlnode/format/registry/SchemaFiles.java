package io.ksqlnode.format.registry;

import io.ksqlnode.sql.InputFiles;
import io.ksqlnode.sql.Span;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Answers planning from a directory that has a file for each subject, named after it. */
final class SchemaFiles extends PlanningView {
  private final Path directory;
  private final Map<Path, SchemaText> loaded = new HashMap<>();

  SchemaFiles(Path directory, SchemaRegistry behind) {
    super(behind);
    this.directory = directory.toAbsolutePath().normalize();
  }

  @Override
  public Optional<SchemaText> latest(String subject) {
    return fileOf(subject).or(() -> behind.latest(subject));
  }

  @Override
  public Optional<SchemaText> named(String subject, int id) {
    return fileOf(subject).or(() -> behind.named(subject, id));
  }

  private synchronized Optional<SchemaText> fileOf(String subject) {
    if (!Files.isDirectory(directory)) {
      throw new SchemaException("--schemas names " + directory + ", which is not a directory");
    }
    List<SchemaText> found =
        Arrays.stream(SchemaType.values())
            .flatMap(type -> load(subject + type.extension(), type, new HashSet<>()).stream())
            .toList();
    if (found.size() > 1) {
      throw new SchemaException(directory + " has more than one file for the subject " + subject);
    }
    return found.stream().findFirst();
  }

  private Optional<SchemaText> load(String name, SchemaType type, Set<Path> open) {
    Path file = directory.resolve(name).normalize();
    if (!file.startsWith(directory) || !Files.isRegularFile(file) || !open.add(file)) {
      return Optional.empty();
    }
    if (!loaded.containsKey(file)) {
      String text = InputFiles.read(file, Span.NONE).text();
      loaded.put(file, new SchemaText(type, text, references(text, type, open)));
    }
    open.remove(file);
    return Optional.ofNullable(loaded.get(file));
  }

  private Map<String, SchemaText> references(String text, SchemaType type, Set<Path> open) {
    Map<String, SchemaText> references = new LinkedHashMap<>();
    Matcher mention = mentions(type).matcher(text);
    while (mention.find()) {
      String name = mention.group(1);
      String file = type == SchemaType.AVRO ? name + type.extension() : name;
      load(file, type, open).ifPresent(schema -> references.put(name, schema));
    }
    return references;
  }

  /** Where each language can name another file: an Avro type, an import, or a {@code $ref}. */
  private static Pattern mentions(SchemaType type) {
    return Pattern.compile(
        switch (type) {
          case AVRO -> "(?:\"(?:type|items|values)\"\\s*:|[\\[,])\\s*\"([\\w.]+)\"(?!\\s*:)";
          case PROTOBUF -> "\\bimport\\s+(?:\\w+\\s+)?[\"']([\\w./-]+)[\"']";
          case JSON -> "\"\\$ref\"\\s*:\\s*\"([\\w./-]+)[\"#]";
        });
  }
}
