package io.ksqlnode.streams.join;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A record of any source of a {@link JoinRun}. Its id is its own; a null id is a tombstone. */
record Line(long time, String k, @Nullable String g, @Nullable Integer id) {
  /** Column K or G. */
  @Nullable String column(String name) {
    return name.equals("k") ? k : g;
  }

  @Nullable String value() {
    return id == null ? null : Objects.requireNonNullElse(g, "") + "," + id;
  }

  /** A result of {@code SELECT left.id, right.id}. */
  static String ids(@Nullable Line... lines) {
    return String.join(
        ",", Stream.of(lines).map(line -> line == null ? "" : "" + line.id).toList());
  }

  /** What a table holds once it has read the lines up to this time. */
  static Map<String, Line> tableAt(List<Line> lines, long time) {
    Map<String, Line> table = new HashMap<>();
    lines.stream()
        .filter(line -> line.time <= time)
        .forEach(line -> table.compute(line.k, (key, old) -> line.id == null ? null : line));
    return table;
  }
}
