package io.ksqlnode.deploy.record;

import io.ksqlnode.format.registry.SchemaText;
import java.util.List;
import java.util.SortedMap;

/**
 * A query as it was written.
 *
 * @param sql its normalised statement
 * @param script the statements that plan it again, if a successor may have to drain it
 * @param settings those of the node that planning reads
 * @param schemas the schemas that it inferred, by subject
 */
public record Definition(
    String sql,
    List<Line> script,
    SortedMap<String, String> settings,
    SortedMap<String, SchemaText> schemas) {

  /** A normalised statement, with the SETs that were in force. */
  public record Line(String sql, SortedMap<String, String> settings) {}
}
