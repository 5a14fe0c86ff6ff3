package io.ksqlnode.deploy.record;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** One key of the record's topic, as JSON. It holds a revision, or marks a row as written. */
public record Item(int format, @Nullable Revision revision, @Nullable Row row) {
  /** The newest format that this version reads, and the one that it writes. */
  public static final int FORMAT = 1;

  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
          .build();

  /** The marker of a row of INSERT ... VALUES, and the id of the topic that took it. */
  public record Row(String marker, String topicId) {}

  public static Item of(Revision revision) {
    return new Item(FORMAT, revision, null);
  }

  public static Item ofRow(String marker, String topicId) {
    return new Item(FORMAT, null, new Row(marker, topicId));
  }

  /**
   * Reads a value.
   *
   * @param place where it lies, for a message
   */
  public static Item read(byte[] value, String place) {
    try {
      JsonNode tree = JSON.readTree(value);
      int format = tree.path("format").asInt();
      if (format > FORMAT) {
        throw new RecordFormatException(
            "the deployment record %s has format %d, and this ksql-node reads up to format %d: "
                    .formatted(place, format, FORMAT)
                + "run the newer version that wrote it");
      }
      if (format < 1) {
        throw damaged(place);
      }
      return JSON.treeToValue(tree, Item.class);
    } catch (IOException e) {
      throw damaged(place);
    }
  }

  public String key() {
    return revision == null
        ? "row/" + requireNonNull(row).marker()
        : "query/" + revision.query() + "/" + revision.number();
  }

  public byte[] value() {
    try {
      return JSON.writeValueAsBytes(this);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static RecordFormatException damaged(String place) {
    return new RecordFormatException(
        "the deployment record %s is damaged: write a good value, or a tombstone, under that key"
            .formatted(place));
  }
}
