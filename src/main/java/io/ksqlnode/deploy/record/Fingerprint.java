package io.ksqlnode.deploy.record;

import java.util.List;
import java.util.SortedMap;

/**
 * What a query means, in a form that its spelling does not touch.
 *
 * @param sources how each topic is read
 * @param key what the result's key is made from
 * @param state what each store and repartition topic holds
 * @param stages the inputs and stores of each sub-topology
 * @param logic the rest of what decides its results, by aspect
 */
public record Fingerprint(
    boolean table,
    SortedMap<String, String> sources,
    Output sink,
    String key,
    List<String> state,
    List<String> stages,
    SortedMap<String, String> logic) {

  /** Whether the two can share a consumer group and its state, and write the same topic. */
  public boolean sharesStateWith(Fingerprint other) {
    return table == other.table
        && sources.equals(other.sources)
        && sink.topic().equals(other.sink.topic())
        && key.equals(other.key)
        && state.equals(other.state)
        && stages.equals(other.stages);
  }

  /** The records that a query writes. */
  public record Output(String topic, Part key, Part value) {}

  /**
   * A key or a value.
   *
   * @param format with whatever else decides its bytes, such as a delimiter or a window
   * @param named whether the bytes hold the names of the columns, and not only their positions
   */
  public record Part(String format, boolean named, List<Column> columns) {}

  /** A column, or a part of one. The type of a struct, an array or a map is just that word. */
  public record Column(String name, String type, List<Column> parts) {}
}
