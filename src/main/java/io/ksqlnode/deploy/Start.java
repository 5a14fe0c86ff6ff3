package io.ksqlnode.deploy;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.ksqlnode.deploy.record.Course;
import io.ksqlnode.deploy.record.Offsets;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.settings.Keys;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;

/**
 * Where a revision begins.
 *
 * @param offsets those that its group is given
 */
public record Start(Course course, Map<TopicPartition, Long> offsets) {
  /** A query that takes over from none. A table is always read whole. */
  static Start fresh(Query query, Survey survey) {
    boolean latest = query.settings().get(Keys.AUTO_OFFSET_RESET).equals("latest");
    Set<String> tables = tableTopics(query);
    Map<TopicPartition, Long> offsets = new HashMap<>();
    for (TopicPartition each : survey.partitions(Planned.sourceTopics(query))) {
      offsets.put(
          each, latest && !tables.contains(each.topic()) ? survey.end(each) : survey.start(each));
    }
    return new Start(Course.at(Course.Phase.RUNNING), offsets);
  }

  /** A table that is computed again, into a topic that may hold another's rows. */
  static Start ofTable(Query query, Survey survey) {
    List<TopicPartition> sources = survey.partitions(Planned.sourceTopics(query));
    List<TopicPartition> written =
        survey.partitions(List.of(query.sink().topic().name())).stream()
            .filter(partition -> survey.end(partition) > survey.start(partition))
            .toList();
    Course course =
        new Course(
            Course.Phase.CATCHING_UP,
            Offsets.NONE,
            Offsets.of(each(sources, survey::end)),
            Offsets.of(each(written, survey::end)));
    return new Start(course, each(sources, survey::start));
  }

  /**
   * A stream that goes on from where another stopped. What feeds its state is read from the start,
   * which gives the same state and the same clocks whatever column holds the event time.
   *
   * @param stopped the other's offsets in the topics that both read
   */
  static Start ofStream(Query query, Map<TopicPartition, Long> stopped, Survey survey) {
    Set<String> stored = storedTopics(query.root());
    Set<String> tables = tableTopics(query);
    boolean goesOn = stopped.keySet().stream().anyMatch(each -> !tables.contains(each.topic()));
    Map<TopicPartition, Long> offsets = new HashMap<>(fresh(query, survey).offsets());
    Map<TopicPartition, Long> handOver = new HashMap<>();
    for (TopicPartition partition : survey.partitions(Planned.sourceTopics(query))) {
      Long offset = stopped.get(partition);
      if (stored.contains(partition.topic()) && (offset != null || goesOn)) {
        // The past of a newly joined topic matches only rows that have yet to be written.
        handOver.put(partition, offset == null ? survey.end(partition) : offset);
        offsets.put(partition, survey.start(partition));
      } else if (offset != null) {
        offsets.put(partition, offset);
      }
    }
    Offsets marks = Offsets.of(handOver);
    Course.Phase phase = handOver.isEmpty() ? Course.Phase.RUNNING : Course.Phase.CATCHING_UP;
    return new Start(new Course(phase, marks, marks, Offsets.NONE), offsets);
  }

  /** How many offsets it reads before it has caught up. */
  long recordsToRead() {
    return course.goal().aheadOf(offsets);
  }

  static Set<String> tableTopics(Query query) {
    return topics(query.sources().stream().filter(Source::isTable));
  }

  /** The topics whose rows a stream keeps: all but those that only pass through it. */
  private static Set<String> storedTopics(PlanNode node) {
    Set<String> stored = new HashSet<>();
    if (node instanceof Join join) {
      boolean lookUp = join.strategy() instanceof Join.StreamTable;
      stored.addAll(topics((lookUp ? join.right().node() : join).sources().stream()));
    }
    node.inputs().forEach(input -> stored.addAll(storedTopics(input)));
    return stored;
  }

  private static Set<String> topics(Stream<Source> sources) {
    return sources.map(source -> source.topic().name()).collect(toSet());
  }

  private static Map<TopicPartition, Long> each(
      List<TopicPartition> partitions, Function<TopicPartition, Long> offset) {
    return partitions.stream().collect(toMap(partition -> partition, offset));
  }
}
