package io.ksqlnode.node;

import io.ksqlnode.settings.Settings;
import io.ksqlnode.streams.Dataflow;
import io.ksqlnode.streams.flow.Stage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.admin.Admin;

/**
 * Holds back a query that merges inputs until the queries that feed it have caught up. A query with
 * one source gives the same rows whenever it starts, and so waits for none.
 */
final class Feeders {
  private final Settings settings;
  private final Admin admin;
  private final List<QueryMonitor> queries;
  private final Map<QueryMonitor, CatchUp> catchUps = new ConcurrentHashMap<>();

  /** Takes each query after those that write its sources. */
  Feeders(Settings settings, Admin admin, List<QueryMonitor> queries) {
    this.settings = settings;
    this.admin = admin;
    this.queries = queries;
  }

  /** Says that a query's topics are known, so that it can be followed. */
  void announce(QueryMonitor query, Dataflow dataflow) {
    List<String> repartitions =
        dataflow.stages().stream()
            .flatMap(stage -> stage.inputs().stream())
            .filter(input -> input.exchange() != null)
            .map(Stage.Input::topic)
            .toList();
    catchUps.putIfAbsent(query, new CatchUp(settings, admin, query, repartitions));
  }

  /** The id of the query furthest upstream that this one still has to wait for. */
  Optional<String> firstBehind(QueryMonitor query) {
    if (query.query().sources().size() < 2) {
      return Optional.empty();
    }
    for (QueryMonitor feeder : upstreamOf(query)) {
      CatchUp catchUp = catchUps.get(feeder);
      boolean runs = feeder.state() != QueryState.PAUSED && feeder.state() != QueryState.SUPERSEDED;
      if (runs && (catchUp == null || !catchUp.isDone())) {
        return Optional.of(feeder.query().id());
      }
    }
    return Optional.empty();
  }

  /** Only earlier queries count, so that queries that feed each other cannot wait for ever. */
  private Deque<QueryMonitor> upstreamOf(QueryMonitor query) {
    Deque<QueryMonitor> upstream = new ArrayDeque<>();
    Set<String> topics = new HashSet<>(query.sourceTopics());
    for (int i = queries.indexOf(query) - 1; i >= 0; i--) {
      QueryMonitor earlier = queries.get(i);
      if (topics.contains(earlier.sinkTopic())) {
        upstream.addFirst(earlier);
        topics.addAll(earlier.sourceTopics());
      }
    }
    return upstream;
  }
}
