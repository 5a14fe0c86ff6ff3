package io.ksqlnode.deploy;

import static java.util.stream.Collectors.toSet;

import io.ksqlnode.deploy.Adoption.Match;
import io.ksqlnode.deploy.cluster.TopicReader;
import io.ksqlnode.deploy.diff.Problem;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.plan.Query;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Where a query starts that ksqlDB has run, or why it cannot start without losing rows. */
record Takeover(Site site, KsqlDbGroups groups, TopicReader reader, Review review) {
  Match table(Query query, @Nullable String group) {
    Start start = Start.ofTable(query, review.survey);
    String outcome = "is rebuilt into its topic, from " + start.recordsToRead() + " records";
    return review
        .refusals
        .ofRebuild(query)
        .map(problem -> Match.refused(query, group, problem))
        .orElse(new Match(query.id(), group, outcome, null, start));
  }

  Match stream(Query query, String group) {
    Survey survey = review.survey;
    List<String> topics = Planned.sourceTopics(query);
    Map<TopicPartition, Long> offsets = new HashMap<>();
    // A group has no offset in a partition from which it has never processed a record.
    survey
        .partitions(topics)
        .forEach(p -> offsets.put(p, groups.offsets(group).getOrDefault(p, survey.start(p))));
    Revision placed = review.wanted(query.id()).on(survey.topics());
    Position position = new Position(placed, topics, offsets, survey, query.settings());
    offsets.putAll(position.moves());
    Start start = Start.ofStream(query, offsets, survey);

    String outcome =
        "carries on from its offsets, "
            + survey.unread(offsets)
            + " records behind"
            + (start.recordsToRead() == 0
                ? ""
                : ", once " + start.recordsToRead() + " have warmed its state")
            + position.acceptedLoss().map(loss -> "; " + loss).orElse("");
    return position
        .problem()
        .or(() -> review.refusals.ofRebuild(query))
        .or(() -> rowsInFlight(group))
        .map(problem -> Match.refused(query, group, problem))
        .orElse(new Match(query.id(), group, outcome, null, start));
  }

  private Optional<Problem> rowsInFlight(String group) {
    Map<TopicPartition, Long> offsets = groups.offsets(group);
    Set<String> own =
        offsets.keySet().stream()
            .map(TopicPartition::topic)
            .filter(t -> t.startsWith(group))
            .collect(toSet());
    return site.topics().ends(site.topics().describe(own).values()).entrySet().stream()
        .filter(
            end ->
                !reader.isEmpty(
                    end.getKey(), offsets.getOrDefault(end.getKey(), 0L), end.getValue()))
        .findFirst()
        .map(end -> "ksqlDB left unread rows in " + end.getKey().topic())
        .map(
            reason ->
                new Problem(reason, "run ksqlDB with the producers stopped, until it has no lag"));
  }
}
