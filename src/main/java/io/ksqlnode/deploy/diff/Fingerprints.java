package io.ksqlnode.deploy.diff;

import io.ksqlnode.deploy.record.Fingerprint;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.streams.flow.Stage;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/** Takes the fingerprint of a planned query. */
public final class Fingerprints {
  /** The aspect that covers all others, and is of no use to a person. */
  static final String ROWS = "rows";

  private Fingerprints() {}

  /** The fingerprint of a query that runs in these stages. */
  public static Fingerprint of(Query query, List<Stage> stages) {
    Tracer tracer = new Tracer(query.settings());
    Lineage result = query.root().accept(tracer);
    Source sink = query.sink();
    Shape shape = sink.shape();
    for (int i = shape.firstValue(); i < shape.columns().size(); i++) {
      tracer.note("column " + shape.columns().get(i).name(), result.columns().get(i));
    }
    Expr timestamp = query.timestamp();
    tracer.note("timestamp", timestamp == null ? "" : result.text(timestamp));
    tracer.note(
        "value schema", Layouts.options(sink.value(), o -> o.startsWith("SCHEMA_")).strip());
    tracer.note(ROWS, Digest.of(result.rows()));
    return new Fingerprint(
        sink.isTable(),
        sources(query),
        Layouts.output(sink),
        String.join(", ", result.columns().subList(0, shape.keyCount())),
        List.copyOf(tracer.state),
        stages.stream().map(Fingerprints::stage).toList(),
        tracer.aspects);
  }

  /** The topics that a recorded query reads as streams, and not only as tables. */
  public static Set<String> streamTopics(Fingerprint fingerprint) {
    Set<String> topics = new TreeSet<>(fingerprint.sources().keySet());
    topics.removeIf(
        topic -> !fingerprint.sources().getOrDefault(topic, "").contains(Layouts.STREAM));
    return topics;
  }

  private static SortedMap<String, String> sources(Query query) {
    SortedMap<String, String> sources = new TreeMap<>();
    for (Source source : query.sources()) {
      sources.merge(
          source.topic().name(),
          Layouts.reading(source),
          (one, other) -> one.equals(other) ? one : one + ", and " + other);
    }
    return sources;
  }

  private static String stage(Stage stage) {
    List<String> inputs =
        stage.inputs().stream()
            .map(
                input ->
                    input.exchange() == null ? input.topic() : "repartition " + input.exchange())
            .toList();
    return "reads " + inputs + ", keeps " + stage.stores();
  }
}
