package io.ksqlnode.deploy.connect;

import io.ksqlnode.deploy.connect.ConnectorChange.Kind;
import io.ksqlnode.format.UnavailableException;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.tree.Statement.CreateConnector;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The connectors of one release, and how they differ from those that there are. */
public final class Connectors {
  private static final Logger LOG = LoggerFactory.getLogger(Connectors.class);

  static final String NO_URL = "ksql.connect.url is not set, so no connector is created";

  private final String service;
  private final Optional<ConnectClient> client;
  private final Map<String, Declared> declared = new LinkedHashMap<>();

  /**
   * What a deploy would do.
   *
   * @param notes why that cannot be known, if it cannot
   */
  public record Preview(List<ConnectorChange> changes, List<String> notes) {}

  /** Asks nothing of Connect yet. */
  public Connectors(Settings settings, List<CreateConnector> statements) {
    service = settings.get(Keys.SERVICE_ID);
    client = ConnectClient.of(settings);
    statements.forEach(each -> declared.put(each.name().text(), Declared.of(each, service)));
  }

  /** What would change if the connectors of these statements were all that Connect had. */
  public List<ConnectorChange> changesFrom(List<CreateConnector> deployed) {
    Map<String, Connector> existing = new TreeMap<>();
    for (CreateConnector statement : deployed) {
      Declared old = Declared.of(statement, service);
      existing.put(old.name(), new Connector(old.name(), "", old.config(), List.of()));
    }
    return changes(existing);
  }

  /**
   * Has Connect check what would be created or changed. It writes nothing.
   *
   * @throws io.ksqlnode.sql.DiagnosticException if Connect would reject any of it
   */
  public Preview preview() {
    if (client.isEmpty()) {
      return new Preview(List.of(), declared.isEmpty() ? List.of() : List.of(NO_URL));
    }
    Diagnostics objections = new Diagnostics();
    try {
      List<ConnectorChange> changes = changes(client.get().connectors());
      changes.stream()
          .filter(change -> change.kind() != Kind.REMOVED)
          .forEach(
              change -> objections.addAll(Objections.to(change, declared(change), client.get())));
      objections.throwIfErrors();
      return new Preview(changes, List.of());
    } catch (UnavailableException outage) {
      objections.throwIfErrors();
      return new Preview(List.of(), List.of("connectors are not compared: " + outage.getMessage()));
    }
  }

  /** Checks them before anything is created. Connect being down holds nothing up. */
  public void check() {
    if (!declared.isEmpty()) {
      preview().notes().forEach(LOG::debug);
    }
  }

  Optional<ConnectClient> client() {
    return client;
  }

  Set<String> names() {
    return declared.keySet();
  }

  List<ConnectorChange> changes(Map<String, Connector> existing) {
    return ConnectorChange.between(existing, declared.values(), service);
  }

  Declared declared(ConnectorChange change) {
    return Objects.requireNonNull(declared.get(change.name()));
  }
}
