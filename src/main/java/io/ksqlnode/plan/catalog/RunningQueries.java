package io.ksqlnode.plan.catalog;

import static io.ksqlnode.plan.select.Mistakes.error;
import static io.ksqlnode.plan.select.Mistakes.nearest;

import io.ksqlnode.plan.Query;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Statement;
import io.ksqlnode.sql.tree.Statement.ControlQuery;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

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
