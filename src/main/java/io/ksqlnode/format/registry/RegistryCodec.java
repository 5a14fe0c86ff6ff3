package io.ksqlnode.format.registry;

import io.ksqlnode.format.Codec;
import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.RowReader;
import io.ksqlnode.format.RowWriter;
import io.ksqlnode.format.binary.ValueWriter;
import io.ksqlnode.format.registry.ParsedSchema.PayloadReader;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;

/** Reads records under whichever schemas they name, and writes them under one. */
final class RegistryCodec implements Codec {
  private final Encoding encoding;
  private final SchemaLanguage language;
  private final SchemaRegistry registry;
  private final WriterSchemas schemas;
  private final ThreadLocal<Frame> frames;
  private @Nullable Target target;

  RegistryCodec(Encoding encoding, SchemaLanguage language, SchemaRegistry registry) {
    this.encoding = encoding;
    this.language = language;
    this.registry = registry;
    this.schemas = new WriterSchemas(registry);
    this.frames = ThreadLocal.withInitial(() -> new Frame(encoding.part()));
  }

  @Override
  public RowReader reader(List<Field> wanted, int first) {
    return new FramedReader(encoding, id -> compile(id, wanted, first));
  }

  @Override
  public RowWriter writer(int first) {
    return new FramedWriter(first);
  }

  @Override
  public void prefetch(byte[] bytes, Headers headers) {
    SchemaId id = frames.get().open(bytes, bytes.length, headers);
    if (id != null) {
      schemas.prefetch(id);
    }
  }

  @Override
  public boolean prefetches() {
    return true;
  }

  @Override
  public void prepareToWrite() {
    target();
  }

  @Override
  public List<String> incompatibilities() {
    try {
      return registry.incompatibilities(RegistryFormat.subject(encoding), schemaToWrite());
    } catch (SchemaException e) {
      return List.of(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public Optional<String> writerSchema() {
    return Optional.of(schemaToWrite().text());
  }

  private PayloadReader compile(SchemaId id, List<Field> wanted, int first) {
    SchemaText schema = schemas.get(id);
    try {
      schema.checkType(language.type());
      return language.parse(schema, null).reader(wanted, encoding.wrapped(), first);
    } catch (SchemaException e) {
      String problem = e.ofRecordWith(id);
      return (prefix, payload, row) -> {
        throw new FormatException(problem);
      };
    }
  }

  private SchemaText schemaToWrite() {
    return RegistryFormat.schemaId(encoding)
        .map(SchemaId::of)
        .map(
            id ->
                registry
                    .schema(id)
                    .orElseThrow(
                        () -> new SchemaException("the Schema Registry has no schema with " + id)))
        .orElseGet(() -> language.describe(encoding));
  }

  private synchronized Target target() {
    if (target == null) {
      SchemaText schema = schemaToWrite();
      schema.checkType(language.type());
      ParsedSchema parsed = language.parse(schema, RegistryFormat.fullName(encoding));
      int registered = registry.register(RegistryFormat.subject(encoding), schema);
      target = new Target(RegistryFormat.schemaId(encoding).orElse(registered), parsed);
    }
    return target;
  }

  /** The schema that records are written under. */
  private record Target(int id, ParsedSchema schema) {}

  private final class FramedWriter implements RowWriter {
    private final int first;
    private final ByteSink out = new ByteSink();
    private @Nullable ValueWriter payload;
    private int prefixLength;

    FramedWriter(int first) {
      this.first = first;
    }

    @Override
    public byte @Nullable [] write(Row row) {
      if (!encoding.wrapped() && row.isNull(first)) {
        return null;
      }
      if (payload == null) {
        payload = target().schema().writer(encoding.fields(), encoding.wrapped());
        Frame.writeId(target().id(), out);
        prefixLength = out.size();
      }
      out.size(prefixLength);
      payload.write(row, first, out);
      return out.toByteArray();
    }
  }
}
