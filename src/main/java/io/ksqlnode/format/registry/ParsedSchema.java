package io.ksqlnode.format.registry;

import com.fasterxml.jackson.databind.JsonNode;
import io.ksqlnode.format.binary.BinaryInput;
import io.ksqlnode.format.binary.ValueWriter;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import java.util.List;
import java.util.Optional;

/** One schema, and the ways between rows and the bytes that follow its id. It is shared. */
public interface ParsedSchema {
  /**
   * The type of a whole record, with names as the schema writes them.
   *
   * @throws SchemaException if a field has no form in SQL
   */
  SqlType sqlType();

  /** The name that records made from these go on bearing, once a statement has chosen by id. */
  default Optional<String> inheritedName() {
    return Optional.empty();
  }

  /** A reader of the wanted columns, into a row's from {@code first} on. */
  PayloadReader reader(List<Field> wanted, boolean wrapped, int first);

  /**
   * A writer of these columns, which is given the first one's position.
   *
   * @throws SchemaException if the schema could hold no such row
   */
  ValueWriter writer(List<Field> fields, boolean wrapped);

  /** Any record as JSON, by way of the language's own library. For tools, where speed is no aim. */
  JsonNode toJson(BinaryInput prefix, BinaryInput payload);

  /** The reverse of {@link #toJson}. A field's name matches in any case. */
  void fromJson(JsonNode value, ByteSink out);

  /** Decodes the records of one schema, on one thread. */
  interface PayloadReader {
    /**
     * Sets the wanted columns, and returns false if the record is null.
     *
     * @param prefix what follows the id. It is the payload itself, unless a header held the id
     */
    boolean read(BinaryInput prefix, BinaryInput payload, Row row);
  }
}
