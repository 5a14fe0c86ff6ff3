package io.ksqlnode.plan.catalog;

import static io.ksqlnode.plan.select.Mistakes.error;
import static io.ksqlnode.plan.select.Mistakes.nearest;

import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Statement;
import io.ksqlnode.sql.tree.Statement.ControlQuery;
import io.ksqlnode.type.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which of a script's queries are left after its DROPs, TERMINATEs and replacements. */
final class RunningQueries {
  private static final Pattern KSQLDB_NUMBER = Pattern.compile("_[0-9]+$");

  private final Outline outline;
  private final Diagnostics diagnostics;

  /** By the positions of their statements, as all queries are known here. */
  private final NavigableMap<Integer, Query> planned;

  private final Map<String, List<Integer>> byId = new HashMap<>();
  private final Set<Integer> terminated = new HashSet<>();
  private final Set<Integer> paused = new HashSet<>();

  RunningQueries(NavigableMap<Integer, Query> planned, Outline outline, Diagnostics diagnostics) {
    this.planned = planned;
    this.outline = outline;
    this.diagnostics = diagnostics;
    planned.forEach(
        (position, query) ->
            byId.computeIfAbsent(folded(query.id()), first -> new ArrayList<>()).add(position));
  }

  /** Applies a TERMINATE, PAUSE or RESUME. Unless all were planned, a query may be missing. */
  void control(ControlQuery control, int position, boolean allPlanned) {
    Name name = control.query();
    Collection<Integer> targets = planned.headMap(position).keySet();
    if (name != null) {
      List<Integer> named = named(name.text());
      if (named.isEmpty() && allPlanned) {
        String hint = nearest(name.text(), byId.keySet(), "`ksql-node explain` lists the ids");
        diagnostics.add(error("unknown-query", "there is no query " + name, name.span(), hint));
      }
      targets = meant(named, position);
    }
    switch (control.action()) {
      case TERMINATE -> terminated.addAll(targets);
      case PAUSE -> paused.addAll(targets);
      case RESUME -> paused.removeAll(targets);
    }
  }

  /** The queries that are left, by position. */
  Map<Integer, Query> remaining() {
    Map<Integer, Query> remaining = new TreeMap<>(planned);
    remaining.keySet().removeIf(position -> terminated.contains(position) || isGone(position));
    return remaining;
  }

  Set<String> pausedIds() {
    Set<String> ids = new TreeSet<>();
    remaining()
        .forEach(
            (position, query) -> {
              if (paused.contains(position)) {
                ids.add(query.id());
              }
            });
    return ids;
  }

  /** Those that are left, each after the writers of its sources' topics. Their ids must differ. */
  List<Query> inOrder() {
    Map<Integer, Query> remaining = remaining();
    Map<String, List<Integer>> writers = new HashMap<>();
    Map<String, Query> ids = new HashMap<>();
    remaining.forEach(
        (position, query) -> {
          writers
              .computeIfAbsent(query.sink().topic().name(), t -> new ArrayList<>())
              .add(position);
          checkId(query, ids.putIfAbsent(query.id(), query));
        });
    writers.values().forEach(this::checkSharedTopic);
    IntFunction<List<Integer>> upstream =
        position ->
            query(position).sources().stream()
                .flatMap(source -> writers.getOrDefault(source.topic().name(), List.of()).stream())
                .toList();
    Set<Integer> placed = new LinkedHashSet<>();
    for (int position : DependencyOrder.of(remaining.keySet(), upstream)) {
      if (!placed.containsAll(upstream.apply(position))) {
        String message = query(position).id() + " reads a topic that its own results reach";
        diagnostics.add(
            Diagnostic.warning("circular-query", message, query(position).statement().span())
                .withHint("rows go round for ever, unless a WHERE stops them"));
      }
      placed.add(position);
    }
    return placed.stream().map(this::query).toList();
  }

  private void checkId(Query query, @Nullable Query earlier) {
    if (earlier != null) {
      diagnostics.add(
          error(
              "duplicate-query-id",
              "the query at " + earlier.statement().span() + " also has the id " + query.id(),
              query.statement().span(),
              "give one of them its own: WITH (QUERY_ID = '...')"));
    }
  }

  /** Streams that are written alike can share a topic. ksqlDB lets any sinks do so. */
  private void checkSharedTopic(List<Integer> writers) {
    Source first = query(writers.get(0)).sink();
    for (int position : writers) {
      Source sink = query(position).sink();
      boolean tables = first.isTable() || sink.isTable();
      if (!sink.name().equals(first.name()) && (tables || !isWrittenAlike(first, sink))) {
        String both = first.name() + " and " + sink.name() + " both write " + sink.topic().name();
        String harm = tables ? ", so one overwrites the other's rows" : ", in different forms";
        diagnostics.add(
            Diagnostic.warning("shared-topic", both + harm, query(position).statement().span())
                .withHint("give each its own KAFKA_TOPIC"));
      }
    }
  }

  private static boolean isWrittenAlike(Source one, Source other) {
    return one.key().format().equals(other.key().format())
        && Field.types(one.key().fields()).equals(Field.types(other.key().fields()))
        && one.value().format().equals(other.value().format());
  }

  private Query query(int position) {
    return Objects.requireNonNull(planned.get(position));
  }

  private boolean isGone(int position) {
    return query(position).statement() instanceof Statement.CreateAs create
        && !outline.sources().last(create.name().text()).equals(Optional.of(position));
  }

  private List<Integer> named(String id) {
    List<Integer> exact = byId.get(folded(id));
    String withoutNumber = KSQLDB_NUMBER.matcher(folded(id)).replaceFirst("");
    return exact != null ? exact : byId.getOrDefault(withoutNumber, List.of());
  }

  /**
   * The query above, or else one below. A TERMINATE and a DROP above the CREATE only clear away an
   * earlier run of the script, and so mean none.
   */
  private List<Integer> meant(List<Integer> named, int position) {
    List<Integer> above = named.stream().filter(each -> each < position).toList();
    if (!above.isEmpty()) {
      return above;
    }
    return named.stream().filter(below -> !isSinkDropped(position, below)).toList();
  }

  private boolean isSinkDropped(int from, int query) {
    return IntStream.range(from, query)
        .mapToObj(outline::statement)
        .anyMatch(
            statement ->
                statement instanceof Statement.DropSource drop
                    && drop.name().text().equals(query(query).sink().name()));
  }

  private static String folded(String id) {
    return id.toUpperCase(Locale.ROOT);
  }
}
