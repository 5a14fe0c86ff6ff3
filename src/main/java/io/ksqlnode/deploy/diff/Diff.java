package io.ksqlnode.deploy.diff;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import io.ksqlnode.deploy.diff.Change.Kind;
import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.deploy.record.Fingerprint;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.deploy.record.Revision.Standing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Decides what a deploy does with each query, from what is wanted and what is recorded. */
public final class Diff {
  private final DeploymentRecord record;
  private final Set<String> wantedIds;

  /** The revisions whose rows may still lie in each topic. */
  private final Map<String, List<Revision>> writers;

  private Diff(List<Revision> wanted, DeploymentRecord record, Predicate<Revision> sinkSurvives) {
    this.record = record;
    wantedIds = wanted.stream().map(Revision::query).collect(toSet());
    writers =
        record
            .revisions()
            .filter(revision -> revision.course().hasStarted() && sinkSurvives.test(revision))
            .collect(groupingBy(Revision::sinkTopic));
  }

  /**
   * A change for each wanted query, in their order, and then one for each that is removed.
   *
   * @param sinkSurvives whether the topic that a recorded revision wrote is still there
   */
  public static List<Change> of(
      List<Revision> wanted, DeploymentRecord record, Predicate<Revision> sinkSurvives) {
    Diff diff = new Diff(wanted, record, sinkSurvives);
    Stream<Change> removed =
        record
            .declared()
            .filter(old -> !diff.wantedIds.contains(old.query()))
            .map(old -> new Change(old.query(), Kind.REMOVED, old.number(), 0, List.of(), null));
    return Stream.concat(wanted.stream().map(diff::change), removed).toList();
  }

  private Change change(Revision wanted) {
    Change change =
        record
            .latest(wanted.query())
            .map(old -> changeFrom(old, wanted))
            .orElseGet(() -> change(Kind.ADDED, 0, wanted, List.of()));
    if (change.revision() < change.deployed()) {
      return change;
    }
    return sinkProblem(wanted).map(change::refused).orElse(change);
  }

  private Change changeFrom(Revision old, Revision wanted) {
    int deployed = old.number();
    List<String> reasons = Differences.between(old.fingerprint(), wanted.fingerprint());
    if (wanted.number() < deployed) {
      String reason =
          "revision %d is deployed, and the files have %d".formatted(deployed, wanted.number());
      String fix =
          "deploy the newer files, or to roll back set WITH (REVISION = " + (deployed + 1) + ")";
      return change(Kind.BREAKING, deployed, wanted, List.of()).refused(new Problem(reason, fix));
    }
    if (wanted.number() > deployed) {
      return change(Kind.REBUILD, deployed, wanted, reasons);
    }
    if (old.standing() == Standing.PRUNED) {
      return afterPrune(old, wanted);
    }
    List<String> obstacles = reasons.isEmpty() ? List.of() : obstacles(old, wanted, reasons);
    if (!obstacles.isEmpty()) {
      return new Change(wanted.query(), Kind.BREAKING, deployed, deployed, obstacles, raise(old));
    }
    if (old.standing() == Standing.REMOVED) {
      return change(Kind.ADDED, deployed, wanted, reasons);
    }
    return change(reasons.isEmpty() ? Kind.UNCHANGED : Kind.IN_PLACE, deployed, wanted, reasons);
  }

  /** Why differences cannot be made in place; empty if they can. */
  private List<String> obstacles(Revision old, Revision wanted, List<String> differences) {
    Fingerprint before = old.fingerprint();
    Fingerprint after = wanted.fingerprint();
    List<String> misread = misreadings(old, after.sink().value());
    if (!after.table() && before.sharesStateWith(after) && misread.isEmpty()) {
      return List.of();
    }
    List<String> all = new ArrayList<>(differences);
    all.addAll(after.table() ? List.of("the table's rows would differ") : misread);
    return all;
  }

  /**
   * Why a value would clash with those already in the sink, where a dropped column keeps its type
   * and its place. Values that a new revision has already broken with do not count.
   */
  private List<String> misreadings(Revision old, Fingerprint.Part value) {
    Fingerprint.Part current = old.fingerprint().sink().value();
    return Stream.concat(Stream.of(old), writers.getOrDefault(old.sinkTopic(), List.of()).stream())
        .filter(writer -> writer.query().equals(old.query()))
        .flatMap(Revision::values)
        .filter(written -> SinkChanges.incompatibilities(written, current).isEmpty())
        .flatMap(written -> SinkChanges.incompatibilities(written, value).stream())
        .distinct()
        .toList();
  }

  private Change afterPrune(Revision old, Revision wanted) {
    Change added = change(Kind.ADDED, old.number(), wanted, List.of());
    if (writers.getOrDefault(wanted.sinkTopic(), List.of()).stream()
        .noneMatch(writer -> writer.query().equals(wanted.query()))) {
      return added;
    }
    String reason = "its state was pruned, and it would write its rows to %s again";
    String fix =
        old.fingerprint().table() ? raise(old) : "name a new KAFKA_TOPIC, or delete that one";
    return added.refused(new Problem(reason.formatted(wanted.sinkTopic()), fix));
  }

  private Optional<Problem> sinkProblem(Revision wanted) {
    String topic = wanted.sinkTopic();
    List<Revision> earlier = writers.getOrDefault(topic, List.of());
    Optional<Revision> own =
        earlier.stream().filter(each -> each.query().equals(wanted.query())).reduce((a, b) -> b);
    if (own.isPresent()) {
      int next = Math.max(wanted.number(), latest(wanted.query()).number() + 1);
      String fix = "this needs a new topic: set WITH (KAFKA_TOPIC = '…', REVISION = " + next + ")";
      return SinkChanges.needsNewTopic(own.get().fingerprint(), wanted.fingerprint())
          .map(reason -> new Problem(reason + ", on the existing topic " + topic, fix));
    }
    return earlier.stream()
        .filter(other -> wouldRepeat(other, wanted))
        .findFirst()
        .map(gone -> repetition(gone, topic));
  }

  /** Whether a query that is new to a topic stands in for one that is gone from it. */
  private boolean wouldRepeat(Revision other, Revision wanted) {
    Revision latest = latest(other.query());
    if (wantedIds.contains(other.query()) && latest.sinkTopic().equals(other.sinkTopic())) {
      return false;
    }
    boolean goneEarlier = latest.standing() != Standing.DECLARED;
    boolean otherRows =
        Collections.disjoint(
            other.fingerprint().sources().keySet(), wanted.fingerprint().sources().keySet());
    return !(goneEarlier && otherRows && wanted.definition().sql().startsWith("INSERT"));
  }

  private Problem repetition(Revision gone, String topic) {
    int deployed = latest(gone.query()).number();
    return new Problem(
        "it writes %s, as %s did, and would repeat every row".formatted(topic, gone.query()),
        "keep the old id with WITH (QUERY_ID = '%s'%s), or name a new KAFKA_TOPIC"
            .formatted(gone.query(), deployed > 1 ? ", REVISION = " + deployed : ""));
  }

  private Revision latest(String query) {
    return record.latest(query).orElseThrow();
  }

  private static String raise(Revision old) {
    return "set WITH (REVISION = %d) to %s"
        .formatted(
            old.number() + 1,
            old.fingerprint().table()
                ? "compute the table again from its sources"
                : "go on from where revision "
                    + old.number()
                    + " stops (a new topic is backfilled)");
  }

  private static Change change(Kind kind, int deployed, Revision wanted, List<String> reasons) {
    return new Change(wanted.query(), kind, deployed, wanted.number(), reasons, null);
  }
}
