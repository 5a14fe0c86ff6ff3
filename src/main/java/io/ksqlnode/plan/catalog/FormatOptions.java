package io.ksqlnode.plan.catalog;

import static java.util.stream.Collectors.joining;

import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.Format;
import io.ksqlnode.format.kafka.KafkaFormat;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.type.Field;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** What the statement that declares a name tells a format, besides the columns. */
record FormatOptions(WithClause with, Name name, boolean classic) {
  static final String SCHEMA_ID = "SCHEMA_ID";
  private static final String FULL_NAME = "SCHEMA_FULL_NAME";
  private static final String AVRO_FULL_NAME = "VALUE_AVRO_SCHEMA_FULL_NAME";

  /** Those that a sink takes over from its first source. */
  static Map<String, String> inherited(Encoding source, Format format) {
    Map<String, String> options = new TreeMap<>(source.options());
    Set<String> kept = Set.of(format.name().equals("PROTOBUF") ? FULL_NAME : "DELIMITER");
    options.keySet().retainAll(format.name().equals(source.format()) ? kept : Set.of());
    return options;
  }

  Map<String, String> of(
      Part part, Format format, List<Field> fields, Map<String, String> inherited) {
    Map<String, String> options = new TreeMap<>(inherited);
    if (with.has(part + "_" + SCHEMA_ID)) {
      options.remove(FULL_NAME);
    }
    for (String option : WithClause.FORMAT_OPTIONS) {
      with.text(part + "_" + option).ifPresent(value -> options.put(option, value));
    }
    boolean avro = format.name().equals("AVRO");
    if (part == Part.VALUE && with.has(AVRO_FULL_NAME)) {
      if (!avro || with.has("VALUE_" + FULL_NAME)) {
        with.report(
            AVRO_FULL_NAME,
            AVRO_FULL_NAME + (avro ? " repeats VALUE_" + FULL_NAME : " is for the AVRO format"),
            "take it out");
      } else {
        options.put(FULL_NAME, with.text(AVRO_FULL_NAME).orElseThrow());
      }
    }
    if (avro && part == Part.KEY && !fields.isEmpty() && !options.containsKey(SCHEMA_ID)) {
      options.putIfAbsent(FULL_NAME, avroKeyName());
    }
    if (part == Part.KEY && classic) {
      options.put(KafkaFormat.ANY_BYTES, "true");
    }
    return options;
  }

  /** The name that ksqlDB gives the key's record, so that the two register the same schema. */
  private String avroKeyName() {
    String camel =
        Pattern.compile("[^a-z0-9]+")
            .splitAsStream(name.text().toLowerCase(Locale.ROOT))
            .filter(word -> !word.isEmpty())
            .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
            .collect(joining());
    return "io.confluent.ksql.avro_schemas." + camel.replaceFirst("^(?=[0-9])", "_") + "Key";
  }
}
