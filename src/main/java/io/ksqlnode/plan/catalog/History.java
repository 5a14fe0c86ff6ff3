package io.ksqlnode.plan.catalog;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Where each name is declared and dropped. A declaration is known by its statement's position. */
final class History {
  private enum Event {
    DECLARED,
    DROPPED
  }

  private final Map<String, NavigableMap<Integer, Event>> events = new LinkedHashMap<>();

  void declare(String name, int position) {
    events.computeIfAbsent(name, first -> new TreeMap<>()).put(position, Event.DECLARED);
  }

  void drop(String name, int position) {
    events.computeIfAbsent(name, first -> new TreeMap<>()).put(position, Event.DROPPED);
  }

  Set<String> names() {
    return events.keySet();
  }

  /** The declaration that is in force just before a position. */
  Optional<Integer> before(String name, int position) {
    return declaration(eventsOf(name).lowerEntry(position));
  }

  /** The declaration that is in force after everything so far. */
  Optional<Integer> last(String name) {
    return declaration(eventsOf(name).lastEntry());
  }

  /** What a name means at a position: the declaration above, or else the last one below. */
  Optional<Integer> at(String name, int position) {
    return before(name, position)
        .or(() -> first(eventsOf(name).tailMap(position, false).descendingMap(), Event.DECLARED));
  }

  /** The DROP that ends a declaration, and any that replace it. */
  Optional<Integer> dropOf(String name, int declaration) {
    return first(eventsOf(name).tailMap(declaration, false), Event.DROPPED);
  }

  private NavigableMap<Integer, Event> eventsOf(String name) {
    return events.getOrDefault(name, Collections.emptyNavigableMap());
  }

  private static Optional<Integer> first(Map<Integer, Event> among, Event wanted) {
    return among.entrySet().stream()
        .filter(event -> event.getValue() == wanted)
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private static Optional<Integer> declaration(Map.@Nullable Entry<Integer, Event> event) {
    return Optional.ofNullable(event)
        .filter(found -> found.getValue() == Event.DECLARED)
        .map(Map.Entry::getKey);
  }
}
