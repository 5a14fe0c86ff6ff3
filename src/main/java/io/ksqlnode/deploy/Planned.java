package io.ksqlnode.deploy;

import io.ksqlnode.deploy.connect.Connectors;
import io.ksqlnode.deploy.diff.Fingerprints;
import io.ksqlnode.deploy.record.Course;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.format.Formats;
import io.ksqlnode.format.registry.SchemaText;
import io.ksqlnode.plan.Program;
import io.ksqlnode.plan.Query;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.streams.Dataflow;
import io.ksqlnode.streams.Environment;
import io.ksqlnode.streams.Names;
import io.ksqlnode.streams.flow.Stage;
import io.ksqlnode.streams.row.TopicFacts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * A release that has been planned.
 *
 * @param schemas those that planning inferred columns from
 */
public record Planned(
    Release release, Formats formats, Program program, SortedMap<String, SchemaText> schemas) {

  public Settings settings() {
    return release.settings();
  }

  public String service() {
    return release.service();
  }

  /** The stages of a query, over topics with so many partitions. */
  public List<Stage> stages(Query query, ToIntFunction<String> partitions) {
    Function<String, TopicFacts> facts = topic -> TopicFacts.of(partitions.applyAsInt(topic));
    return Dataflow.of(query, new Environment(service(), formats, facts)).stages();
  }

  /** The partitions that the files give each topic, or else one. */
  public ToIntFunction<String> declaredPartitions() {
    NewTopics topics = new NewTopics(this, Map.of());
    return topic -> topics.partitions(topic).orElse(1);
  }

  /** The repartition topics and changelogs of a query's stages, upstream first. */
  public List<String> internalTopics(Query query, List<Stage> stages) {
    String application = Names.applicationId(service(), query.id(), query.revision());
    List<String> topics = new ArrayList<>();
    for (Stage stage : stages) {
      stage.inputs().stream()
          .filter(input -> input.exchange() != null)
          .forEach(input -> topics.add(input.topic()));
      stage.stores().forEach(store -> topics.add(application + "-" + store + "-changelog"));
    }
    return topics;
  }

  /** What would be recorded of a query. It has yet to be placed on a cluster. */
  Revision revision(Query query, ToIntFunction<String> partitions) {
    List<Stage> stages = stages(query, partitions);
    List<String> internal = internalTopics(query, stages);
    boolean drainable = !query.sink().isTable() && !internal.isEmpty();
    return new Revision(
        query.id(),
        query.revision(),
        "",
        Revision.Standing.DECLARED,
        Course.at(Course.Phase.RUNNING),
        Fingerprints.of(query, stages),
        drainable ? Definitions.complete(query, this) : Definitions.brief(query, this),
        new TreeMap<>(),
        internal,
        List.of());
  }

  /** What would be recorded of every query, with no cluster to ask. */
  public List<Revision> revisions() {
    ToIntFunction<String> partitions = declaredPartitions();
    return program.queries().stream().map(query -> revision(query, partitions)).toList();
  }

  /** The queries that read what goes to a topic, directly or through others. */
  List<String> downstreamOf(String topic, String writer) {
    Set<String> reached = new HashSet<>(Set.of(topic));
    List<String> ids = new ArrayList<>();
    for (Query query : program.queries()) {
      if (!query.id().equals(writer) && sourceTopics(query).stream().anyMatch(reached::contains)) {
        ids.add(query.id());
        reached.add(query.sink().topic().name());
      }
    }
    return ids;
  }

  public static List<String> sourceTopics(Query query) {
    return query.sources().stream().map(source -> source.topic().name()).distinct().toList();
  }

  Connectors connectors() {
    return new Connectors(settings(), program.connectors());
  }
}
