package io.ksqlnode.format;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.json.JsonTrees;
import io.ksqlnode.format.registry.Frame;
import io.ksqlnode.format.registry.MemoryRegistry;
import io.ksqlnode.format.registry.SchemaText;
import io.ksqlnode.format.registry.SchemaType;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType.StructType;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** A topic whose value has somebody's schema, with id 7. JSON here has single quotes. */
public final class Registered {
  public static final int ID = 7;

  private final MemoryRegistry registry = new MemoryRegistry();
  private final SchemaText schema;
  private final Formats formats;

  public Registered(SchemaText schema) {
    registry.put("topic-value", ID, schema);
    this.schema = schema;
    this.formats = new Formats(SchemaFormats.of(registry));
  }

  public static Registered of(SchemaType type, String text) {
    return new Registered(SchemaText.of(type, text.replace('\'', '"')));
  }

  /** An Avro record with these fields. */
  public static Registered avro(String fields) {
    return of(SchemaType.AVRO, "{'type':'record','name':'R','fields':[" + fields + "]}");
  }

  public static JsonNode json(String text) {
    try {
      return new ObjectMapper().readTree(text.replace('\'', '"'));
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** A record under this schema's id, with whatever payload. */
  public static byte[] framed(Consumer<ByteSink> payload) {
    ByteSink out = new ByteSink();
    Frame.writeId(ID, out);
    payload.accept(out);
    return out.toByteArray();
  }

  public static void assertRefused(ThrowingCallable call, String problem) {
    assertThatExceptionOfType(FormatException.class)
        .isThrownBy(call)
        .withMessageContaining(problem);
  }

  /** The columns that a statement with VALUE_SCHEMA_ID gets. */
  public List<Field> columns() {
    Encoding bare = encoding(List.of());
    return formats.named(bare.format()).orElseThrow().infer(bare).fields();
  }

  public Codec codec(List<Field> columns) {
    return formats.codec(encoding(columns));
  }

  /** What the plain library writes. */
  public byte[] encode(String json) {
    return RegisteredJson.encoder(ID, schema, null).apply(json(json));
  }

  /** What the plain library reads. */
  public JsonNode decode(byte[] bytes) {
    RegisteredJson library = new RegisteredJson(registry);
    return library.decode(bytes, Part.VALUE, new RecordHeaders()).orElseThrow().value();
  }

  /** What our writer writes. */
  public byte[] write(String json) {
    List<?> values = (List<?>) JsonTrees.toValue(new StructType(columns()), json(json));
    return requireNonNull(
        codec(columns()).writer(0).write(Row.of(requireNonNull(values).toArray())));
  }

  /** What our reader makes of all the columns. */
  public String read(byte[] bytes) {
    return read(bytes, new RecordHeaders(), columns());
  }

  public String read(byte[] bytes, Field... columns) {
    return read(bytes, new RecordHeaders(), List.of(columns));
  }

  public String read(byte[] bytes, Headers headers, List<Field> columns) {
    Row row = new Row(columns.size());
    codec(columns).reader(columns, 0).read(bytes, bytes.length, headers, row);
    return JsonTrees.toTree(columns, row, 0).toString().replace('"', '\'');
  }

  private Encoding encoding(List<Field> columns) {
    Map<String, String> options = Map.of("SCHEMA_ID", Integer.toString(ID));
    return new Encoding(schema.type().format(), "topic", Part.VALUE, columns, true, options);
  }
}
