package io.ksqlnode.deploy;

import static java.util.stream.Collectors.toSet;

import io.ksqlnode.deploy.cluster.Groups;
import io.ksqlnode.deploy.cluster.Lock;
import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.deploy.record.Revision.Standing;
import io.ksqlnode.plan.Program;
import io.ksqlnode.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.kafka.clients.admin.Admin;
import org.jspecify.annotations.Nullable;

/**
 * Finds and deletes what removed queries and old revisions have left. It goes by the exact names in
 * the record, and so can never take another service's topic for one of its own.
 */
public final class Pruning implements AutoCloseable {
  private final Site site;
  private final LocalState localState;
  private final Program program;

  /**
   * What one revision has left.
   *
   * @param group its consumer group, if that exists
   * @param directory its state on this machine
   * @param keptBecause why it may not be deleted now
   */
  public record Leftover(
      Revision revision,
      @Nullable String group,
      List<String> topics,
      @Nullable Path directory,
      @Nullable String keptBecause) {

    /** Whether there is nothing to do, not even in the record. */
    boolean isGone() {
      return revision.standing() == Standing.PRUNED
          && group == null
          && topics.isEmpty()
          && directory == null;
    }
  }

  /** Whatever the program has is kept, even if the last deploy did not have it. */
  public Pruning(Settings settings, Program program, Admin admin) {
    site = new Site(settings, admin);
    localState = new LocalState(settings);
    this.program = program;
  }

  /** Writes nothing. */
  public List<Leftover> find() {
    return find(site.record());
  }

  /** Deletes what may be deleted now, and returns all that it found. */
  public List<Leftover> delete() {
    List<Leftover> seen = find();
    if (deletable(seen).isEmpty()) {
      return seen;
    }
    List<Leftover> found = Lock.holding(site.settings(), this::markPruned);
    List<Leftover> doomed = deletable(found);
    // The brokers refuse to delete a group that has members, which is a last guard.
    site.groups().delete(doomed.stream().map(Leftover::group).filter(Objects::nonNull).toList());
    site.topics().delete(doomed.stream().flatMap(each -> each.topics().stream()).toList());
    doomed.forEach(each -> localState.delete(site.group(each.revision())));
    return found;
  }

  @Override
  public void close() {
    site.close();
  }

  /** The record goes first, so that no node resumes a query that is half deleted. */
  private List<Leftover> markPruned(Lock lock) {
    DeploymentRecord record = site.record();
    List<Leftover> found = find(record);
    Update update = new Update(site, record);
    deletable(found).forEach(each -> update.put(each.revision().with(Standing.PRUNED), Map.of()));
    update.commit(lock);
    return found;
  }

  private List<Leftover> find(DeploymentRecord record) {
    Set<Revision> declared = record.declared().collect(toSet());
    List<Revision> old = record.revisions().filter(each -> !declared.contains(each)).toList();
    List<String> groups = old.stream().map(site::group).toList();
    Set<String> active = site.groups().active(groups);
    Map<String, Groups.Committed> offsets = site.groups().offsets(groups);
    Set<String> topics =
        new HashSet<>(
            site.topics()
                .describe(old.stream().flatMap(r -> r.internalTopics().stream()).toList())
                .keySet());
    declared.forEach(each -> topics.removeAll(each.topicNames()));
    program.sources().forEach(source -> topics.remove(source.topic().name()));
    List<Leftover> found = new ArrayList<>();
    for (Revision revision : old) {
      String group = site.group(revision);
      boolean exists = !offsets.getOrDefault(group, Groups.Committed.NONE).offsets().isEmpty();
      found.add(
          new Leftover(
              revision,
              exists ? group : null,
              revision.internalTopics().stream().filter(topics::contains).toList(),
              localState.directory(group).orElse(null),
              active.contains(group) ? "a node still runs it" : neededBy(revision, record)));
    }
    return found.stream().filter(each -> !each.isGone()).toList();
  }

  private @Nullable String neededBy(Revision revision, DeploymentRecord record) {
    if (revision.standing() == Standing.PRUNED) {
      return null;
    }
    Revision latest = record.latest(revision.query()).orElseThrow();
    boolean inFiles =
        program.queries().stream().anyMatch(query -> query.id().equals(latest.query()));
    if (inFiles && latest.number() == revision.number()) {
      return "the files have it";
    }
    boolean succeeded =
        latest.course().hasStarted() || (!inFiles && latest.standing() != Standing.DECLARED);
    return succeeded ? null : "revision " + latest.number() + " has yet to take over from it";
  }

  private static List<Leftover> deletable(List<Leftover> found) {
    return found.stream().filter(each -> each.keptBecause() == null).toList();
  }
}
