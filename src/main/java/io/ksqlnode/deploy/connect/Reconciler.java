package io.ksqlnode.deploy.connect;

import io.ksqlnode.deploy.connect.ConnectorChange.Kind;
import io.ksqlnode.format.UnavailableException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes Kafka Connect run a release's connectors. Each change is made once, and after that they are
 * only watched: in a rolling update, nodes that enforced their files would undo each other's work.
 */
public final class Reconciler {
  private static final Logger LOG = LoggerFactory.getLogger(Reconciler.class);
  private static final Duration REJECTION_PAUSE = Duration.ofMinutes(1);

  private final Connectors wanted;
  private final Optional<ConnectClient> client;

  /** Those that have been as they are declared. */
  private final Set<String> settled = new HashSet<>();

  /** Whether those that the files no longer declare have been deleted. */
  private boolean swept;

  /** Those that an outage may have lost, as the restart of a standalone worker does. */
  private final Set<String> doubted = new HashSet<>();

  private final Map<String, Rejection> rejections = new HashMap<>();
  private volatile List<ConnectorStatus> statuses;

  private record Rejection(String reason, Instant retry) {}

  /** Asks nothing of Connect yet. */
  public Reconciler(Connectors wanted) {
    this.wanted = wanted;
    client = wanted.client();
    statuses = waiting("Kafka Connect has not been asked yet");
  }

  /**
   * Creates the source connectors ahead of all else, for an ASSERT that may wait for what they
   * make. A sink must not start yet: its consumer could create a query's topic with the wrong
   * settings.
   */
  public synchronized void startSources() {
    try {
      client.ifPresent(
          connect ->
              wanted.changes(connect.connectors()).stream()
                  .filter(change -> change.kind() == Kind.ADDED)
                  .filter(change -> wanted.declared(change).statement().source())
                  .forEach(change -> apply(change, connect)));
    } catch (UnavailableException outage) {
      publish(waiting(String.valueOf(outage.getMessage())));
    }
  }

  /** Makes the changes that are still to be made, and learns each connector's state. */
  public synchronized void reconcile() {
    if (client.isEmpty()) {
      publish(waiting(Connectors.NO_URL));
    } else if (!wanted.names().isEmpty() || !swept) {
      try {
        reconcile(client.get());
      } catch (UnavailableException outage) {
        doubted.addAll(settled);
        publish(waiting(String.valueOf(outage.getMessage())));
      }
    }
  }

  /** As Connect last reported them. It never blocks. */
  public List<ConnectorStatus> statuses() {
    return statuses;
  }

  private void reconcile(ConnectClient connect) {
    Map<String, Connector> existing = connect.connectors();
    List<ConnectorStatus> found = new ArrayList<>();
    for (ConnectorChange change : wanted.changes(existing)) {
      String name = change.name();
      if (change.kind() != Kind.REMOVED) {
        found.add(follow(change, existing.get(name), connect));
      } else if (!swept) {
        connect.delete(name);
        LOG.info("Deleted the connector {}, which the files no longer declare", name);
      }
    }
    swept = true;
    publish(found);
  }

  private ConnectorStatus follow(
      ConnectorChange change, @Nullable Connector current, ConnectClient connect) {
    String name = change.name();
    boolean lost = current == null && doubted.contains(name);
    if (change.acts() && (lost || !settled.contains(name))) {
      return apply(change, connect);
    }
    if (settled.add(name) && change.kind() == Kind.UNMANAGED) {
      LOG.warn("This service did not create the connector {}, and leaves it as it is", name);
    }
    doubted.remove(name);
    return current == null
        ? new ConnectorStatus(name, "MISSING", "it has been deleted; a node that starts creates it")
        : current.status();
  }

  private ConnectorStatus apply(ConnectorChange change, ConnectClient connect) {
    Declared connector = wanted.declared(change);
    String name = change.name();
    Rejection last = rejections.get(name);
    if (last == null || Instant.now().isAfter(last.retry())) {
      try {
        if (change.kind() == Kind.ADDED) {
          connect.create(connector);
        } else {
          connect.update(connector);
        }
        settled.add(name);
        doubted.remove(name);
        LOG.info("Deployed the {}", change.describe());
        return new ConnectorStatus(name, ConnectorStatus.STARTING, "it has just been deployed");
      } catch (RejectedException rejected) {
        String reason =
            connector.statement().name().span() + ": " + Objections.explain(rejected, connector);
        last = new Rejection(reason, Instant.now().plus(REJECTION_PAUSE));
        rejections.put(name, last);
      }
    }
    return new ConnectorStatus(name, "REJECTED", last.reason());
  }

  private void publish(List<ConnectorStatus> now) {
    for (ConnectorStatus status : now) {
      boolean starting = status.state().equals(ConnectorStatus.STARTING);
      if (!statuses.contains(status) && status.reason() != null && !starting) {
        LOG.warn("The connector {} is not running: {}", status.name(), status.reason());
      }
    }
    statuses = List.copyOf(now);
  }

  private List<ConnectorStatus> waiting(String reason) {
    return wanted.names().stream()
        .map(name -> new ConnectorStatus(name, ConnectorStatus.WAITING, reason))
        .toList();
  }
}
