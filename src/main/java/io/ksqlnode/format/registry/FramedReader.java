package io.ksqlnode.format.registry;

import io.ksqlnode.format.Appearance;
import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.RowReader;
import io.ksqlnode.format.registry.ParsedSchema.PayloadReader;
import io.ksqlnode.type.Row;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;

/** Hands each record to the reader that was compiled for the schema that it names. */
final class FramedReader implements RowReader {
  private final String format;
  private final Frame frame;
  private final Function<SchemaId, PayloadReader> compiler;
  private final Map<SchemaId, PayloadReader> readers = new HashMap<>();
  private @Nullable SchemaId lastId;
  private @Nullable PayloadReader lastReader;

  FramedReader(Encoding encoding, Function<SchemaId, PayloadReader> compiler) {
    this.format = encoding.format();
    this.frame = new Frame(encoding.part());
    this.compiler = compiler;
  }

  @Override
  public boolean read(byte[] bytes, int length, Headers headers, Row row) {
    SchemaId id = frame.open(bytes, length, headers);
    if (id == null) {
      throw Appearance.explain("it does not start with a schema id", format, bytes, length);
    }
    if (lastReader == null || !id.equals(lastId)) {
      lastReader = readerOf(id, bytes, length);
      lastId = id;
    }
    return lastReader.read(frame.prefix(), frame.payload(), row);
  }

  private PayloadReader readerOf(SchemaId id, byte[] bytes, int length) {
    try {
      return readers.computeIfAbsent(id, compiler);
    } catch (FormatException e) {
      throw Appearance.explain(String.valueOf(e.getMessage()), format, bytes, length);
    }
  }
}
