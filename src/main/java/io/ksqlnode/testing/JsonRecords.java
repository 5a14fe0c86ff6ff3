package io.ksqlnode.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.streams.row.WindowedKey;
import io.ksqlnode.type.SqlType;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.jspecify.annotations.Nullable;

/** The records of one source's topic, as a test writes them and as Kafka holds them. */
record JsonRecords(Source source, JsonParts parts) {
  private static final List<String> FIELDS =
      List.of("key", "value", "window", "timestamp", "headers");

  static String topic(JsonNode record) {
    Json.checkSpelling(record, "topic", "key", "value", "timestamp", "window", "headers");
    return Json.text(record, "topic");
  }

  ProducerRecord<byte[], byte[]> encode(JsonNode record) {
    long timestamp = record.hasNonNull("timestamp") ? Json.number(record, "timestamp") : 0;
    try {
      byte[] key = parts.encode(source.key(), key(record));
      byte[] value = parts.encode(source.value(), record.path("value"));
      return new ProducerRecord<>(
          source.topic().name(), null, timestamp, withWindow(key, record), value, headers(record));
    } catch (FormatException | SchemaException | IllegalArgumentException unfit) {
      throw new TestFailure("cannot write the input " + record + ": " + unfit.getMessage());
    }
  }

  /** A number given for a STRING key means its text. */
  private JsonNode key(JsonNode record) {
    JsonNode key = record.path("key");
    boolean text = JsonParts.type(source.key()).equals(SqlType.STRING);
    return text && key.isNumber() ? new TextNode(key.asText()) : key;
  }

  private static byte @Nullable [] withWindow(byte @Nullable [] key, JsonNode record) {
    if (key == null || !record.hasNonNull("window")) {
      return key;
    }
    JsonNode window = record.get("window");
    boolean session = Json.text(window, "type").equalsIgnoreCase("session");
    KeyWindow layout = new KeyWindow(session ? KeyWindow.Type.SESSION : KeyWindow.Type.TUMBLING, 0);
    return WindowedKey.write(key, layout, Json.number(window, "start"), Json.number(window, "end"));
  }

  private static Headers headers(JsonNode record) {
    Headers headers = new RecordHeaders();
    for (JsonNode header : Json.list(record, "headers")) {
      String value = header.hasNonNull("VALUE") ? Json.text(header, "VALUE") : null;
      headers.add(
          Json.text(header, "KEY"), value == null ? null : Base64.getDecoder().decode(value));
    }
    return headers;
  }

  ObjectNode decode(ConsumerRecord<byte[], byte[]> record) {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    KeyWindow window = source.window();
    byte[] key = record.key();
    if (key != null && window != null) {
      WindowedKey bounds = WindowedKey.read(key, window);
      json.putObject("window")
          .put("start", bounds.start())
          .put("end", bounds.end())
          .put("type", window.isSession() ? "session" : "time");
      key = Arrays.copyOf(key, bounds.keyLength());
    }
    json.set("key", parts.decode(source.key(), key));
    json.set("value", parts.decode(source.value(), record.value()));
    json.put("timestamp", record.timestamp());
    ArrayNode headers = json.putArray("headers");
    for (Header header : record.headers()) {
      byte[] value = header.value();
      headers
          .addObject()
          .put("KEY", header.key())
          .put("VALUE", value == null ? null : Base64.getEncoder().encodeToString(value));
    }
    return json;
  }

  /** The first difference in a field that the test gives. A missing value is a null one. */
  Optional<String> difference(JsonNode expected, JsonNode actual) {
    ObjectNode wanted = expected.deepCopy();
    wanted.putIfAbsent("value", wanted.nullNode());
    if (expected.has("key")) {
      wanted.set("key", key(expected));
    }
    if (wanted.get("window") instanceof ObjectNode window) {
      window.put("type", Json.text(window, "type").toLowerCase(Locale.ROOT));
      KeyWindow declared = source.window();
      if (declared != null && !declared.isSession() && declared.size() == 0) {
        // The key holds only the start, and a classic source need not declare the size.
        window.set("end", window.get("start"));
      }
    }
    return FIELDS.stream()
        .filter(field -> wanted.hasNonNull(field) || (wanted.has(field) && encoding(field) != null))
        .flatMap(field -> difference(field, wanted.get(field), actual).stream())
        .findFirst();
  }

  private Optional<String> difference(String field, JsonNode expected, JsonNode record) {
    if (!record.has(field)) {
      return Optional.of("it has no " + field);
    }
    Encoding encoding = encoding(field);
    SqlType type = encoding == null ? SqlType.NULL : JsonParts.type(encoding);
    return JsonMatch.difference(field, expected, record.get(field), type);
  }

  private @Nullable Encoding encoding(String field) {
    return switch (field) {
      case "key" -> source.key();
      case "value" -> source.value();
      default -> null;
    };
  }
}
