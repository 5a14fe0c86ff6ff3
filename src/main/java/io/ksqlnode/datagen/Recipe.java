package io.ksqlnode.datagen;

import io.ksqlnode.plan.Program;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Statement;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/** What to write to one topic, and how its rows are made up. An instance serves one thread. */
public final class Recipe {
  private final Source target;
  private final Generator generator;
  private final int timeColumn;
  private final Row row;

  /**
   * @param generator fills a whole row of the target's shape
   * @param timeColumn holds the record's timestamp; -1 for the present
   */
  Recipe(Source target, Generator generator, int timeColumn) {
    this.target = target;
    this.generator = generator;
    this.timeColumn = timeColumn;
    row = new Row(target.shape().columns().size());
  }

  /** Plausible rows for the stream or table that has this name, or else this topic. */
  public static Recipe declared(Program program, String name) {
    Source source = find(program, name);
    List<Generator> columns = new ArrayList<>();
    source.shape().columns().forEach(field -> columns.add(column(source, field)));
    Generator values = Generators.columns(columns);
    KeyWindow window = source.window();
    if (window == null) {
      return new Recipe(source, values, -1);
    }
    int bounds = source.shape().keyCount();
    long size = window.isSession() ? 0 : window.size();
    Generator windowed =
        (random, row, first) -> {
          values.fill(random, row, first);
          long now = System.currentTimeMillis();
          long start = size == 0 ? now : now - now % size;
          row.setLong(bounds, start);
          row.setLong(bounds + 1, start + size);
        };
    return new Recipe(source, windowed, -1);
  }

  /** The names of the streams and tables whose topics no query of the program writes. */
  public static List<String> inputsOf(Program program) {
    return program.sources().stream()
        .filter(source -> creatorOf(source, program).isEmpty())
        .map(Source::name)
        .toList();
  }

  Source target() {
    return target;
  }

  /** The next row, which is good until the next call. */
  Row next(RandomGenerator random) {
    generator.fill(random, row, 0);
    return row;
  }

  /** The timestamp of the last row's record. */
  long time() {
    return timeColumn < 0 || row.isNull(timeColumn)
        ? System.currentTimeMillis()
        : row.getLong(timeColumn);
  }

  private static Generator column(Source source, Field field) {
    Source.TimestampColumn time = source.timestamp();
    if (time == null || !time.name().equals(field.name())) {
      return Plausible.of(field, source.name());
    }
    String pattern = time.format();
    return pattern == null
        ? Generators.now()
        : Generators.now(DateTimeFormatter.ofPattern(pattern, Locale.US));
  }

  private static Source find(Program program, String name) {
    List<Source> all = program.sources();
    Source source =
        program
            .source(name)
            .or(() -> program.source(name.toUpperCase(Locale.ROOT)))
            .or(() -> all.stream().filter(each -> each.topic().name().equals(name)).findFirst())
            .orElseThrow(() -> unknown(program, name));
    Optional<Query> creator = creatorOf(source, program);
    if (creator.isPresent()) {
      String message = "%s holds the results of %s".formatted(source.name(), creator.get().id());
      throw Diagnostic.error("not-an-input", message, source.span())
          .withHint(
              "made-up rows would falsify them: fill " + String.join(" or ", inputsOf(program)))
          .exception();
    }
    return source;
  }

  private static DiagnosticException unknown(Program program, String name) {
    Set<String> names = new LinkedHashSet<>(inputsOf(program));
    List.copyOf(names)
        .forEach(each -> names.add(program.source(each).orElseThrow().topic().name()));
    String message = "the query files have no stream, table or topic " + name;
    return Choices.unknown("source", message, name, names, Span.NONE);
  }

  private static Optional<Query> creatorOf(Source source, Program program) {
    return program.queries().stream()
        .filter(query -> query.statement() instanceof Statement.CreateAs)
        .filter(query -> query.sink().topic().name().equals(source.topic().name()))
        .findFirst();
  }
}
