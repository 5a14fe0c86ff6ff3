package io.ksqlnode.format.registry;

import io.ksqlnode.format.Codec;
import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.Format;
import io.ksqlnode.format.FormatException;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A format whose records start with the id of a schema in the registry. */
public final class RegistryFormat implements Format {
  public static final String SCHEMA_ID = "SCHEMA_ID";
  public static final String SCHEMA_FULL_NAME = "SCHEMA_FULL_NAME";

  private final SchemaLanguage language;
  private final SchemaRegistry registry;

  public RegistryFormat(SchemaLanguage language, SchemaRegistry registry) {
    this.language = language;
    this.registry = registry;
  }

  /** Where the registry keeps the schemas of this part of a topic's records. */
  public static String subject(Encoding encoding) {
    return subject(encoding.topic(), encoding.part());
  }

  public static String subject(String topic, Encoding.Part part) {
    return topic + "-" + part.name().toLowerCase(Locale.ROOT);
  }

  public static @Nullable String fullName(Encoding encoding) {
    return encoding.options().get(SCHEMA_FULL_NAME);
  }

  /** The id that the statement chose, if it chose one. */
  public static Optional<Integer> schemaId(Encoding encoding) {
    try {
      return Optional.ofNullable(encoding.options().get(SCHEMA_ID)).map(Integer::valueOf);
    } catch (NumberFormatException e) {
      throw new SchemaException(encoding.part() + "_" + SCHEMA_ID + " must be an integer");
    }
  }

  private static SchemaException unknown(String subject, int id) {
    return new SchemaException(
        "no registry has the id %s, and --schemas has no file for %s".formatted(id, subject));
  }

  @Override
  public String name() {
    return language.type().format();
  }

  @Override
  public Wrapping wrapping() {
    return language.wrapping();
  }

  @Override
  public Set<String> options() {
    return language.options();
  }

  @Override
  public Optional<String> refusal(Encoding encoding) {
    String fullName = fullName(encoding);
    if (fullName != null && fullName.isBlank()) {
      return Optional.of(encoding.part() + "_" + SCHEMA_FULL_NAME + " cannot be empty");
    }
    try {
      if (schemaId(encoding).isPresent() || encoding.fields().isEmpty()) {
        return Optional.empty();
      }
      language.describe(encoding);
      return encoding.refuseNonStringMapKeys();
    } catch (SchemaException e) {
      return Optional.ofNullable(e.getMessage());
    }
  }

  @Override
  public boolean infersColumns() {
    return true;
  }

  /**
   * Given columns too, as a query's sink has them, it checks that the schema can hold them.
   *
   * @throws MissingSubjectException if there is no such subject yet
   */
  @Override
  public Encoding infer(Encoding encoding) {
    String subject = subject(encoding);
    try {
      SchemaText schema =
          schemaId(encoding)
              .map(id -> registry.named(subject, id).orElseThrow(() -> unknown(subject, id)))
              .or(() -> registry.latest(subject))
              .orElseThrow(() -> new MissingSubjectException(subject));
      schema.checkType(language.type());
      Inference inference = new Inference(encoding, language.parse(schema, fullName(encoding)));
      return encoding.fields().isEmpty() ? inference.columns() : inference.checked();
    } catch (SchemaException e) {
      throw new FormatException("cannot use the schema of " + subject + ": " + e.getMessage());
    }
  }

  @Override
  public Codec codec(Encoding encoding) {
    return new RegistryCodec(encoding, language, registry);
  }
}
