package io.ksqlnode.deploy;

import io.ksqlnode.deploy.connect.ConnectorChange;
import io.ksqlnode.deploy.connect.Connectors;
import io.ksqlnode.deploy.diff.Change;
import io.ksqlnode.deploy.diff.Diff;
import io.ksqlnode.deploy.diff.Problem;
import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.plan.Query;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.jspecify.annotations.Nullable;

/**
 * What a deploy would do.
 *
 * @param newTopics those that it would create, leaving out the service's own
 * @param newRows how many rows of INSERT ... VALUES it would write
 * @param notes what a reviewer should know, and no one query accounts for
 */
public record Plan(
    String service,
    List<Step> queries,
    List<String> newTopics,
    int newRows,
    List<ConnectorChange> connectors,
    List<String> notes) {

  /**
   * What happens to one query.
   *
   * @param downstream the queries that would see different input
   * @param recordsToRead what a rebuild must read to reach the end of its sources, if a cluster was
   *     asked
   * @param settings the SETs that are in force at its statement
   * @param awaited the topics that it waits for
   * @param held why it would not run although the files are deployed
   */
  public record Step(
      Change change,
      List<String> downstream,
      @Nullable Long recordsToRead,
      SortedMap<String, String> settings,
      List<String> notes,
      List<String> awaited,
      @Nullable Problem held) {

    /** What can be said of a change from the files alone. */
    static Step of(Change change, Planned planned, DeploymentRecord record) {
      Optional<Query> query =
          planned.program().queries().stream()
              .filter(q -> q.id().equals(change.query()))
              .findFirst();
      String topic =
          query
              .map(found -> found.sink().topic().name())
              .orElseGet(() -> record.latest(change.query()).orElseThrow().sinkTopic());
      boolean quiet = change.kind() == Change.Kind.UNCHANGED;
      return new Step(
          change,
          quiet ? List.of() : planned.downstreamOf(topic, change.query()),
          null,
          query.map(q -> q.settings().changesFrom(planned.settings())).orElseGet(TreeMap::new),
          List.of(),
          List.of(),
          null);
    }
  }

  /** What a deploy would do with these files, to a cluster that runs those. */
  public static Plan between(Planned deployed, Planned wanted) {
    DeploymentRecord record = DeploymentRecord.of(deployed.revisions(), Map.of());
    List<Step> steps =
        Diff.of(wanted.revisions(), record, revision -> true).stream()
            .map(change -> Step.of(change, wanted, record))
            .toList();
    Set<String> rows = new HashSet<>(Rows.byMarker(wanted.program()).keySet());
    rows.removeAll(Rows.byMarker(deployed.program()).keySet());
    List<ConnectorChange> connectors =
        wanted.connectors().changesFrom(deployed.program().connectors());
    return new Plan(wanted.service(), steps, List.of(), rows.size(), connectors, List.of());
  }

  /** What a deploy would do on a cluster. It writes nothing. */
  public static Plan on(Admin admin, Release release) {
    try (Site site = new Site(release.settings(), admin)) {
      DeploymentRecord record = site.record();
      Planned planned = release.plan(record);
      Review review = new Review(planned, record, Survey.of(site, planned, record));
      Plan plan = review.plan();
      List<String> notes = new ArrayList<>(plan.notes());
      new Preconditions(site, planned, review)
          .unmet()
          .forEach(a -> notes.add("start-up needs " + a));
      Connectors.Preview connectors = planned.connectors().preview();
      notes.addAll(connectors.notes());
      return new Plan(
          plan.service(),
          plan.queries(),
          plan.newTopics(),
          plan.newRows(),
          connectors.changes(),
          notes);
    }
  }

  List<Step> breaking() {
    return queries.stream().filter(step -> step.change().kind() == Change.Kind.BREAKING).toList();
  }

  /** Whether the deploy would be refused, or would leave a query held. */
  public boolean needsAttention() {
    return !breaking().isEmpty() || queries.stream().anyMatch(step -> step.held() != null);
  }

  public boolean changesAnything() {
    return !newTopics.isEmpty()
        || newRows > 0
        || connectors.stream().anyMatch(ConnectorChange::acts)
        || changes().anyMatch(change -> change.kind() != Change.Kind.UNCHANGED);
  }

  public Stream<Change> changes() {
    return queries.stream().map(Step::change);
  }
}
