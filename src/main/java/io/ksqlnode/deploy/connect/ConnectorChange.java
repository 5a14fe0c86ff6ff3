package io.ksqlnode.deploy.connect;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What a deploy does to one connector.
 *
 * @param keys those whose values change. The values are never shown
 */
public record ConnectorChange(String name, Kind kind, List<String> keys) {
  /** {@code toString} gives the name that users see. */
  public enum Kind {
    UNCHANGED,
    ADDED,
    CHANGED,
    REMOVED,
    /** Somebody else created it, so it stays as it is. */
    UNMANAGED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Compares what a service declares with what there is. */
  static List<ConnectorChange> between(
      Map<String, Connector> existing, Collection<Declared> wanted, String service) {
    Map<String, ConnectorChange> changes = new LinkedHashMap<>();
    Predicate<Connector> ours = connector -> connector.owner().equals(Optional.of(service));
    for (Declared declared : wanted) {
      Connector found = existing.get(declared.name());
      List<String> keys = found == null ? List.of() : declared.differencesFrom(found);
      Kind owned = keys.isEmpty() ? Kind.UNCHANGED : Kind.CHANGED;
      Kind kind = found == null ? Kind.ADDED : ours.test(found) ? owned : Kind.UNMANAGED;
      changes.put(declared.name(), new ConnectorChange(declared.name(), kind, keys));
    }
    existing.values().stream()
        .filter(ours)
        .map(Connector::name)
        .forEach(
            name -> changes.putIfAbsent(name, new ConnectorChange(name, Kind.REMOVED, List.of())));
    return List.copyOf(changes.values());
  }

  /** Whether Connect is told anything. */
  public boolean acts() {
    return kind != Kind.UNCHANGED && kind != Kind.UNMANAGED;
  }

  /** One line for people. */
  public String describe() {
    String differences = keys.isEmpty() ? "" : " (" + String.join(", ", keys) + ")";
    return "connector " + name + ": " + kind + differences;
  }
}
