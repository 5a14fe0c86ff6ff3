package io.ksqlnode.node;

import io.ksqlnode.deploy.connect.ConnectorStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A node at one moment: what {@code /status} shows.
 *
 * @param filesHash identifies the text of the query files
 * @param healthy false once only a new process would help
 * @param ready whether every query is running or restoring
 * @param problem what holds back the node as a whole, such as a broker that does not answer
 */
public record NodeStatus(
    String service,
    String version,
    String label,
    String filesHash,
    long uptimeSeconds,
    boolean healthy,
    boolean ready,
    @Nullable String problem,
    List<QueryStatus> queries,
    List<ConnectorStatus> connectors) {

  /** The query with this id. */
  public Optional<QueryStatus> query(String id) {
    return queries.stream().filter(query -> query.id().equals(id)).findFirst();
  }

  /** Why the node is not ready, a line for each reason. */
  public List<String> reasonsNotReady() {
    List<String> reasons = new ArrayList<>();
    if (problem != null) {
      reasons.add(problem);
    }
    for (QueryStatus query : queries) {
      if (!query.ready()) {
        String state = query.id() + " is " + query.state().name().toLowerCase(Locale.ROOT);
        reasons.add(query.reason() == null ? state : state + ": " + query.reason());
      }
    }
    return reasons;
  }
}
