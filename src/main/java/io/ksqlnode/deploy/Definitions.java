package io.ksqlnode.deploy;

import static java.util.stream.Collectors.toSet;

import io.ksqlnode.deploy.record.Definition;
import io.ksqlnode.format.registry.SchemaText;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Setting;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.parser.Parser;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Printer;
import io.ksqlnode.sql.tree.Script;
import io.ksqlnode.sql.tree.Statement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes down a query, so that a node whose files no longer have it can still run it. */
final class Definitions {
  private static final Pattern NAME = Pattern.compile("'[^']*+'|`((?:[^`]++|``)*+)`");

  private static final List<Setting<?>> PLANNING_SETTINGS =
      List.of(
          Keys.DIALECT,
          Keys.DEFAULT_KEY_FORMAT,
          Keys.DEFAULT_VALUE_FORMAT,
          Keys.OUTPUT_TOPIC_PREFIX,
          Keys.WRAP_SINGLE_VALUES);

  private Definitions() {}

  /** The statement and its schemas, which is all that most queries need. */
  static Definition brief(Query query, Planned planned) {
    Stream<Source> sources = Stream.concat(query.sources().stream(), Stream.of(query.sink()));
    return new Definition(sql(query, planned), List.of(), new TreeMap<>(), pins(sources, planned));
  }

  /** Also every statement that it rests on. */
  static Definition complete(Query query, Planned planned) {
    List<Script.Entry> entries = planned.release().script().entries();
    Set<String> needed = namesBehind(query.statement(), entries);
    List<Definition.Line> lines =
        entries.stream()
            .filter(
                entry ->
                    entry.statement().span().equals(query.statement().span())
                        || declared(entry.statement()).filter(needed::contains).isPresent())
            .map(Definitions::line)
            .toList();
    Stream<Source> sources = needed.stream().flatMap(n -> planned.program().source(n).stream());
    return new Definition(
        sql(query, planned),
        lines,
        planningSettings(planned.settings().changesFrom(Settings.defaults())),
        pins(sources, planned));
  }

  /** Plans a complete definition again, with the functions and the registry of a release. */
  static Planned plan(Definition definition, Release release) {
    List<Script.Entry> entries = new ArrayList<>();
    for (Definition.Line line : definition.script()) {
      List<Statement.SetProperty> sets =
          line.settings().entrySet().stream()
              .map(set -> new Statement.SetProperty(set.getKey(), set.getValue(), Span.NONE))
              .toList();
      entries.add(new Script.Entry(Parser.statement(line.sql()), sets));
    }
    Settings settings =
        Settings.defaults()
            .with(definition.settings())
            .with(release.settings().functions())
            .with(Map.of(Keys.SERVICE_ID.name(), release.service()));
    return new Release(settings, new Script(entries, ""), release.functions(), release.registry())
        .plan(definition.schemas());
  }

  private static String sql(Query query, Planned planned) {
    return planned.settings().secrets().redact(Printer.print(query.statement()));
  }

  /** Normalised SQL quotes every name. A column that is named like a source costs only room. */
  private static Set<String> namesBehind(Statement query, List<Script.Entry> entries) {
    Map<String, List<Statement>> declarations = new HashMap<>();
    for (Script.Entry entry : entries) {
      declared(entry.statement())
          .ifPresent(
              name ->
                  declarations
                      .computeIfAbsent(name, n -> new ArrayList<>())
                      .add(entry.statement()));
    }
    Set<String> names = new HashSet<>();
    Deque<Statement> unread = new ArrayDeque<>(List.of(query));
    while (!unread.isEmpty()) {
      NAME.matcher(Printer.print(unread.pop()))
          .results()
          .filter(match -> match.group(1) != null)
          .map(match -> match.group(1).replace("``", "`"))
          .filter(names::add)
          .forEach(name -> unread.addAll(declarations.getOrDefault(name, List.of())));
    }
    return names;
  }

  /** The name that a statement declares, changes or drops. */
  private static Optional<String> declared(Statement statement) {
    Name name = null;
    if (statement instanceof Statement.CreateSource create) {
      name = create.name();
    } else if (statement instanceof Statement.CreateAs create) {
      name = create.name();
    } else if (statement instanceof Statement.CreateType create) {
      name = create.name();
    } else if (statement instanceof Statement.AlterSource alter) {
      name = alter.name();
    } else if (statement instanceof Statement.DropSource drop) {
      name = drop.name();
    } else if (statement instanceof Statement.DropType drop) {
      name = drop.name();
    }
    return Optional.ofNullable(name).map(Name::text);
  }

  private static Definition.Line line(Script.Entry entry) {
    SortedMap<String, String> sets = new TreeMap<>();
    entry.settings().forEach(set -> sets.compute(set.key(), (key, old) -> set.value()));
    return new Definition.Line(Printer.print(entry.statement()), planningSettings(sets));
  }

  private static SortedMap<String, String> planningSettings(SortedMap<String, String> given) {
    given.keySet().retainAll(PLANNING_SETTINGS.stream().map(Setting::name).toList());
    return given;
  }

  private static SortedMap<String, SchemaText> pins(Stream<Source> sources, Planned planned) {
    Set<String> topics = sources.map(source -> source.topic().name()).collect(toSet());
    SortedMap<String, SchemaText> pins = new TreeMap<>(planned.schemas());
    pins.keySet().removeIf(pin -> !topics.contains(pin.replaceFirst("-(key|value)(#.*)?$", "")));
    return pins;
  }
}
