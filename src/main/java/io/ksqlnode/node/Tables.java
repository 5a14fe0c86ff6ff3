package io.ksqlnode.node;

import io.ksqlnode.plan.Program;
import io.ksqlnode.plan.Source;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.Suggestions;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The tables that have been looked up. Others cost nothing. */
final class Tables implements AutoCloseable {
  private final Blueprint blueprint;
  private final Map<String, TableRows> open = new HashMap<>();
  private boolean closed;

  Tables(Blueprint blueprint) {
    this.blueprint = blueprint;
  }

  synchronized TableRows named(String name) {
    if (closed) {
      throw new IllegalStateException("the node is closed");
    }
    Compilation compilation = blueprint.compile();
    Source table = find(name, compilation.program());
    return open.computeIfAbsent(table.name(), same -> new TableRows(table, compilation));
  }

  @Override
  public synchronized void close() {
    closed = true;
    open.values().forEach(TableRows::close);
  }

  private static Source find(String name, Program program) {
    Optional<Source> found =
        program.source(name).or(() -> program.source(name.toUpperCase(Locale.ROOT)));
    if (found.isEmpty()) {
      List<String> names =
          program.sources().stream().filter(Source::isTable).map(Source::name).toList();
      throw Diagnostic.error("unknown-source", "there is no table " + name, Span.NONE)
          .withHint(Suggestions.didYouMean(name, names))
          .exception();
    }
    Source source = found.get();
    if (!source.isTable() || source.window() != null) {
      String kind = source.isTable() ? " has windows" : " is a stream";
      throw Diagnostic.error(
              "invalid-key", source.name() + kind + ", so a key names no single row", Span.NONE)
          .exception();
    }
    return source;
  }
}
