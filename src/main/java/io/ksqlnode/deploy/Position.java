package io.ksqlnode.deploy;

import static java.util.stream.Collectors.joining;

import io.ksqlnode.deploy.cluster.Groups;
import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.deploy.diff.Problem;
import io.ksqlnode.deploy.record.Fingerprint;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.common.TopicPartition;

/** Where a recorded revision stands in its sources, and whether it can go on from there. */
final class Position {
  private final Revision revision;
  private final Survey survey;
  private final Map<TopicPartition, Long> committed;
  private final String policy;

  private final Map<TopicPartition, Long> moves = new HashMap<>();
  private final Set<String> losses = new LinkedHashSet<>();

  /** Whether a loss leaves it unknown which rows its state already holds. */
  private boolean unmoored;

  private boolean grown;

  /** Looks at these of its source topics. */
  Position(
      Revision revision,
      Collection<String> topics,
      Map<TopicPartition, Long> committed,
      Survey survey,
      Settings settings) {
    this.revision = revision;
    this.survey = survey;
    this.committed = committed;
    policy = settings.get(Keys.LOST_OFFSETS);
    topics.forEach(this::check);
  }

  /** The offsets that have to be set before it goes on. */
  Map<TopicPartition, Long> moves() {
    return moves;
  }

  long offset(TopicPartition partition) {
    return moves.getOrDefault(partition, committed.getOrDefault(partition, 0L));
  }

  /** What was lost, if the settings say to go on all the same. */
  Optional<String> acceptedLoss() {
    return losses.isEmpty() || policy.equals("hold")
        ? Optional.empty()
        : Optional.of(
            summary() + "; it goes on from the " + policy + " offset, as ksql.lost.offsets says");
  }

  /** Why a successor with new state cannot start from here. */
  Optional<Problem> problem() {
    return losses.isEmpty() || !policy.equals("hold")
        ? Optional.empty()
        : Optional.of(
            new Problem(
                summary(),
                "set ksql.lost.offsets to earliest (rows may repeat) or latest (rows are skipped)"
                    + " for one deploy, or set the group's offsets with Kafka's tools"));
  }

  /** Why the revision cannot go on from here with the state that it has. */
  Optional<Problem> problemWithState(Groups.Committed group) {
    Fingerprint fingerprint = revision.fingerprint();
    if (!fingerprint.table() && fingerprint.state().isEmpty()) {
      return problem();
    }
    String fix = "rebuild it with WITH (REVISION = " + (revision.number() + 1) + ")";
    if (unmoored) {
      String rest = fingerprint.table() ? "" : ", and set ksql.lost.offsets for that deploy";
      return Optional.of(new Problem(summary(), fix + rest));
    }
    if (grown) {
      return Optional.of(
          new Problem("a source has more partitions than its state, so keys have moved", fix));
    }
    return revision.internalTopics().stream()
        .filter(topic -> group.byQuery() && survey.topic(topic).isEmpty())
        .findFirst()
        .map(topic -> new Problem("its topic " + topic + " has been deleted", fix))
        .or(this::problem);
  }

  private void check(String name) {
    TopicState topic = survey.topics().get(name);
    Revision.TopicIdentity known = revision.topics().get(name);
    if (topic == null || known == null || !revision.knows(topic)) {
      String event = topic == null ? " has been deleted" : " has been deleted and created again";
      losses.add("its source " + name + event);
      survey.partitions(List.of(name)).forEach(this::reset);
      unmoored = true;
      return;
    }
    for (TopicPartition partition : topic.partitions()) {
      Long offset = committed.get(partition);
      boolean added = partition.partition() >= known.partitions();
      grown |= added;
      if (offset == null && !added) {
        losses.add(
            "the broker no longer has its offsets in " + name + " (see offsets.retention.minutes)");
        reset(partition);
        unmoored = true;
      } else if (offset == null) {
        moves.put(partition, 0L);
        checkRange(partition, 0);
      } else {
        checkRange(partition, offset);
      }
    }
  }

  private void checkRange(TopicPartition partition, long offset) {
    long start = survey.start(partition);
    if (offset > survey.end(partition)) {
      losses.add("%s ends before its offset %d".formatted(partition, offset));
      reset(partition);
      unmoored = true;
    } else if (offset < start) {
      // Rows below a hand-over only warm state, and those that retention drops are long past.
      if (start > revision.course().handOver().byPartition().getOrDefault(partition, 0L)) {
        losses.add(
            "%s has dropped offsets %d to %d unread".formatted(partition, offset, start - 1));
        reset(partition);
      } else {
        moves.put(partition, start);
      }
    }
  }

  private void reset(TopicPartition partition) {
    moves.put(partition, policy.equals("latest") ? survey.end(partition) : survey.start(partition));
  }

  private String summary() {
    String first = losses.stream().limit(3).collect(joining("; "));
    return losses.size() > 3 ? first + "; and " + (losses.size() - 3) + " more" : first;
  }
}
