package io.ksqlnode.deploy;

import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.sql.tree.Statement;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.common.config.TopicConfig;

/** What a reviewer should know of a deploy, although it holds nothing up. */
record Notes(Planned planned, Survey survey) {
  Optional<String> onResuming(Revision old) {
    if (survey.topic(old.sinkTopic()).filter(old::knows).isEmpty()) {
      return Optional.of(
          "its topic %s has been deleted, and gets only new results; REVISION = %d would fill it again"
              .formatted(old.sinkTopic(), old.number() + 1));
    }
    return Optional.of("it was removed, and carries on from its offsets")
        .filter(note -> old.standing() == Revision.Standing.REMOVED);
  }

  Optional<String> onFirstStart(Query query, Revision revision) {
    if (!survey.committed(revision.applicationId(planned.service())).offsets().isEmpty()) {
      return Optional.of(
          "the record does not have it, but its group has offsets: it carries on from them, and its"
              + " state cannot be checked against the files");
    }
    return Optional.of(revision.sinkTopic())
        .filter(topic -> survey.size(List.of(topic)) > 0)
        .filter(topic -> query.statement() instanceof Statement.CreateAs)
        .map(
            topic ->
                topic + " already has records; if ksqlDB wrote them, run ksql-node adopt first");
  }

  /** A deploy changes no topic that exists, so the files may say something else than is so. */
  List<String> onTopics() {
    Set<String> notes = new LinkedHashSet<>();
    for (Source source : planned.program().sources()) {
      Integer declared = source.topic().partitions();
      TopicState topic = survey.topics().get(source.topic().name());
      if (topic != null && declared != null && declared != topic.partitionCount()) {
        notes.add(
            "the topic %s keeps its %d partitions, although the files say %d"
                .formatted(topic.name(), topic.partitionCount(), declared));
      }
    }
    for (Query query : planned.program().queries()) {
      Source.Topic sink = query.sink().topic();
      String policy = sink.configs().getOrDefault(TopicConfig.CLEANUP_POLICY_CONFIG, "");
      survey
          .topic(sink.name())
          .filter(topic -> policy.contains("compact") && !topic.cleanupPolicy().contains("compact"))
          .ifPresent(
              topic ->
                  notes.add(
                      "the topic "
                          + topic.name()
                          + " is not compacted, so retention will drop rows of "
                          + query.sink().name()));
    }
    return List.copyOf(notes);
  }
}
