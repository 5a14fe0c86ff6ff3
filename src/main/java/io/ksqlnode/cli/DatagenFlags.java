package io.ksqlnode.cli;

import io.ksqlnode.datagen.Quickstart;
import io.ksqlnode.datagen.SchemaRecipe;
import io.ksqlnode.plan.Source;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.sql.InputFiles;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.sql.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What {@code datagen} makes from a schema. Names without dashes are ksql-datagen's. */
final class DatagenFlags extends SharedFlags {
  @Option(
      names = {"--schema", "schema"},
      paramLabel = "FILE",
      description = "An Avro schema, with arg.properties.")
  private @Nullable Path schema;

  @Option(
      names = {"--quickstart", "quickstart"},
      paramLabel = "NAME",
      description = "A built-in schema: users, pageviews, orders or clickstream.")
  private @Nullable String quickstart;

  @Option(
      names = {"--topic", "topic"},
      paramLabel = "TOPIC",
      description = "Where the records go. It is created if need be.")
  private @Nullable String topic;

  @Option(names = "--partitions", paramLabel = "N", description = "Of a schema's new topic.")
  private @Nullable Integer partitions;

  @Option(
      names = {"--key", "key"},
      paramLabel = "FIELD",
      description = "The field that is also the key.")
  private @Nullable String key;

  @Option(
      names = {"--timestamp", "timestamp"},
      paramLabel = "FIELD",
      description = "The field that is also the record's time.")
  private @Nullable String timestamp;

  @Option(
      names = {"--key-format", "key-format"},
      paramLabel = "FORMAT",
      description = "Any format (kafka).")
  private @Nullable String keyFormat;

  @Option(
      names = {"--value-format", "--format", "value-format", "format"},
      paramLabel = "FORMAT",
      description = "Any format (json).")
  private @Nullable String valueFormat;

  @Option(
      names = {"--value-delimiter", "value_delimiter"},
      paramLabel = "CHAR",
      description = "For delimited: a character, TAB or SPACE.")
  private @Nullable String delimiter;

  @Option(names = "propertiesFile", paramLabel = "FILE", description = "As --config.")
  private List<Path> propertiesFiles = new ArrayList<>();

  @Option(names = "bootstrap-server", paramLabel = "HOSTS", description = "As --bootstrap-servers.")
  void bootstrapServer(String value) {
    bootstrapServers(value);
  }

  @Option(names = "schemaRegistryUrl", paramLabel = "URL", description = "The Schema Registry.")
  void schemaRegistryUrl(String value) {
    set(Keys.REGISTRY_URL, value);
  }

  @Override
  List<Path> settingsPaths() {
    return Stream.concat(propertiesFiles.stream(), super.settingsPaths().stream()).toList();
  }

  Optional<String> topic() {
    return Optional.ofNullable(topic);
  }

  /** Empty if the records are to come from the query files instead. */
  Optional<SchemaRecipe> recipe() {
    if (schema != null && quickstart != null) {
      throw DatagenCommand.misuse("schema and quickstart exclude each other");
    }
    if (quickstart != null) {
      Quickstart builtIn = Quickstart.named(quickstart);
      String usual = builtIn.schema().name() + "_kafka_topic_" + valueFormat();
      return Optional.of(
          recipe(builtIn.schema(), topic().orElse(usual), key == null ? builtIn.key() : key));
    }
    if (schema != null) {
      String name = topic().orElseThrow(() -> DatagenCommand.misuse("a schema needs topic=NAME"));
      return Optional.of(recipe(InputFiles.read(schema, Span.NONE), name, key));
    }
    if (Stream.of(partitions, key, timestamp, keyFormat, valueFormat, delimiter)
        .anyMatch(Objects::nonNull)) {
      throw DatagenCommand.misuse(
          "keys, formats and partitions go with schema=FILE or quickstart=NAME;"
              + " a stream or table has those of its declaration");
    }
    return Optional.empty();
  }

  private SchemaRecipe recipe(SourceFile file, String name, @Nullable String keyField) {
    return new SchemaRecipe(
        file,
        new Source.Topic(name, partitions, null, Map.of()),
        keyField,
        timestamp,
        Objects.requireNonNullElse(keyFormat, "kafka"),
        valueFormat(),
        delimiter);
  }

  private String valueFormat() {
    return Objects.requireNonNullElse(valueFormat, "json").toLowerCase(Locale.ROOT);
  }
}
