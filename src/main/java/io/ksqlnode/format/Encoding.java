package io.ksqlnode.format;

import io.ksqlnode.type.Field;
import java.util.List;
import java.util.Map;

/**
 * How the key or the value of a topic's records is laid out.
 *
 * @param format the format's name, in upper case
 * @param fields all the declared columns of this part, in order
 * @param wrapped whether the columns are inside an object or a record; false only for a single one
 * @param options the WITH properties for this part, without their KEY_ or VALUE_ prefix
 */
public record Encoding(
    String format,
    String topic,
    Part part,
    List<Field> fields,
    boolean wrapped,
    Map<String, String> options) {

  /** The two parts of a record. */
  public enum Part {
    KEY,
    VALUE
  }
}
