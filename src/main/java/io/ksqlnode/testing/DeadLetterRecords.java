package io.ksqlnode.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.ksqlnode.streams.Names;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;

/** Dead letters as a test writes them: a field for each of the headers that the node adds. */
final class DeadLetterRecords {
  private DeadLetterRecords() {}

  static ObjectNode decode(ConsumerRecord<byte[], byte[]> letter) {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    for (Header header : letter.headers()) {
      if (header.key().startsWith(Names.HEADER_PREFIX) && header.value() != null) {
        String field = header.key().substring(Names.HEADER_PREFIX.length());
        json.put(field, new String(header.value(), UTF_8));
      }
    }
    json.put("key", letter.key() == null ? null : new String(letter.key(), UTF_8));
    json.put("value", letter.value() == null ? null : new String(letter.value(), UTF_8));
    return json;
  }

  /** Only the fields given are compared, as text. The error need only hold the text given. */
  static Optional<String> difference(JsonNode expected, JsonNode actual) {
    return expected.properties().stream()
        .filter(field -> !matches(field.getKey(), field.getValue(), actual.path(field.getKey())))
        .findFirst()
        .map(field -> "its " + field.getKey() + " differs");
  }

  private static boolean matches(String field, JsonNode expected, JsonNode actual) {
    if (!actual.isTextual()) {
      return expected.equals(actual);
    }
    String text = Json.plain(expected);
    return field.equals("error") ? actual.asText().contains(text) : actual.asText().equals(text);
  }
}
