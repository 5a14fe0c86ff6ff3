package io.ksqlnode.deploy;

import io.ksqlnode.deploy.cluster.TopicReader;
import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.deploy.diff.Fingerprints;
import io.ksqlnode.deploy.record.Offsets;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.plan.Query;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.streams.flow.InFlight;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.common.TopicPartition;

/**
 * Has a stream's earlier revision write the rows that it has read and still holds. They lie in its
 * repartition topics, or wait in its stores for the other side of a merge.
 */
final class Drain {
  private final Site site;
  private final Revision old;

  private final Map<TopicPartition, Long> read = new HashMap<>();
  private final Map<TopicPartition, Set<ByteBuffer>> waiting = new HashMap<>();

  Drain(Site site, Revision old) {
    this.site = site;
    this.old = old;
  }

  /** The revision can no longer be run. */
  static final class Impossible extends Exception {
    private static final long serialVersionUID = 1;

    Impossible(Revision old, String why) {
      super("revision " + old.number() + " holds rows, and cannot be run: " + why);
    }
  }

  /** Plans the revision again from its record, to run with every source paused. */
  Directive.Run run(Release release, Settings settings) throws Impossible {
    Planned again;
    try {
      again = Definitions.plan(old.definition(), release);
    } catch (DiagnosticException e) {
      throw new Impossible(old, e.diagnostics().get(0).message());
    }
    Query query =
        again.program().queries().stream()
            .filter(each -> each.id().equals(old.query()))
            .map(
                q ->
                    new Query(
                        q.id(),
                        q.revision(),
                        q.root(),
                        q.sink(),
                        q.timestamp(),
                        settings,
                        q.statement()))
            .findFirst()
            .orElseThrow();
    Survey survey = Survey.of(site, query, site.record());
    if (!old.on(survey.topics()).equals(old)) {
      throw new Impossible(old, "its topics have changed");
    }
    new LocalState(settings).claim(site.group(old), old);
    return new Directive.Run(
        query,
        again.formats(),
        survey.facts(query),
        old.course().handOver().byPartition(),
        old.fingerprint().sources().keySet());
  }

  /**
   * The ends of its tables that it is behind in. A paused source counts as caught up, so rows that
   * wait for one of these would meet it half read.
   */
  Offsets tablesToFinish(Survey survey) {
    Set<String> tables = new HashSet<>(old.fingerprint().sources().keySet());
    tables.removeAll(Fingerprints.streamTopics(old.fingerprint()));
    Map<TopicPartition, Long> committed = survey.committed(site.group(old)).offsets();
    Map<TopicPartition, Long> goal = new HashMap<>();
    for (TopicState table : site.topics().describe(tables).values()) {
      Map<TopicPartition, Long> starts = site.topics().starts(List.of(table));
      Map<TopicPartition, Long> ends = site.topics().ends(List.of(table));
      boolean readable =
          starts.entrySet().stream()
              .allMatch(s -> committed.getOrDefault(s.getKey(), -1L) >= s.getValue());
      if (readable && old.knows(table) && !committed.entrySet().containsAll(ends.entrySet())) {
        goal.putAll(ends);
      }
    }

    return Offsets.of(goal);
  }

  /** Streams are not read on, since what they hold belongs to the new revision. */
  Optional<String> warning(Survey survey) {
    Set<String> streams = Fingerprints.streamTopics(old.fingerprint());
    Map<TopicPartition, Long> committed = survey.committed(site.group(old)).offsets();
    long lag =
        survey.partitions(streams).stream()
            .mapToLong(p -> survey.end(p) - committed.getOrDefault(p, 0L))
            .sum();
    boolean joinsStreams = old.fingerprint().logic().getOrDefault("join", "").contains(" within ");
    return Optional.of(
            "revision %d stopped %d records behind: rows that it holds are joined with what it had read"
                .formatted(old.number(), lag))
        .filter(warning -> joinsStreams && lag > 0);
  }

  /** Certain only while its group is empty. */
  boolean hasRowsInFlight(TopicReader reader) {
    Collection<TopicState> topics = site.topics().describe(old.internalTopics()).values();
    Map<TopicPartition, Long> committed = site.groups().stableOffsets(site.group(old));
    Map<TopicPartition, Long> starts = site.topics().starts(topics);
    for (Map.Entry<TopicPartition, Long> end : site.topics().ends(topics).entrySet()) {
      TopicPartition partition = end.getKey();
      long start = starts.getOrDefault(partition, 0L);
      if (partition.topic().endsWith("-repartition")) {
        long from = Math.max(start, committed.getOrDefault(partition, 0L));
        if (!reader.read(partition, from, end.getValue(), r -> !InFlight.holdsRows(r.value()))) {
          return true;
        }
      } else if (hasWaitingRows(reader, partition, start, end.getValue())) {
        return true;
      }
    }
    return false;
  }

  private boolean hasWaitingRows(
      TopicReader reader, TopicPartition changelog, long start, long end) {
    Set<ByteBuffer> keys = waiting.computeIfAbsent(changelog, first -> new HashSet<>());
    reader.read(
        changelog,
        read.getOrDefault(changelog, start),
        end,
        record -> {
          if (record.value() == null) {
            keys.remove(ByteBuffer.wrap(record.key()));
          } else if (InFlight.isWaitingRows(record.key())) {
            keys.add(ByteBuffer.wrap(record.key()));
          }
          return true;
        });
    read.put(changelog, end);
    return !keys.isEmpty();
  }
}
