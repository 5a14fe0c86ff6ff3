package io.ksqlnode.deploy.report;

import static java.util.stream.Collectors.toSet;

import io.ksqlnode.deploy.Planned;
import io.ksqlnode.plan.Program;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.sql.tree.Statement;
import io.ksqlnode.streams.Names;
import io.ksqlnode.streams.flow.Stage;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** What a program runs. Its JSON is this record, so the names here are part of the interface. */
public record Explanation(String service, List<Relation> sources, List<Application> queries) {

  /** A stream or a table that the files declare, or that a query writes. */
  public record Relation(
      String name,
      String kind,
      String topic,
      String keyFormat,
      String valueFormat,
      @Nullable String window,
      List<Column> columns) {

    static Relation of(Source source) {
      KeyWindow window = source.window();
      return new Relation(
          source.name(),
          lower(source.kind()),
          source.topic().name(),
          source.key().format(),
          source.value().format(),
          window == null ? null : lower(window.type()),
          source.columns().stream()
              .map(
                  c -> new Column(c.field().name(), c.field().type().toString(), lower(c.origin())))
              .toList());
    }
  }

  /** A column of the key, the value or the headers. */
  public record Column(String name, String type, String part) {}

  /** A query, as the Kafka Streams application that runs it. */
  public record Application(
      String id,
      int revision,
      String applicationId,
      boolean paused,
      List<String> sourceTopics,
      Relation sink,
      Operator operators,
      List<String> stores,
      List<String> internalTopics) {}

  /** An operator, with those that feed it. */
  public record Operator(String description, List<Operator> inputs) {
    static Operator of(PlanNode node) {
      return new Operator(
          node.accept(new Operators()), node.inputs().stream().map(Operator::of).toList());
    }
  }

  /** A topic whose partitions the files do not give is taken to have one. */
  public static Explanation of(Planned planned) {
    Program program = planned.program();
    ToIntFunction<String> partitions = planned.declaredPartitions();
    Set<String> sinks =
        program.queries().stream()
            .filter(query -> query.statement() instanceof Statement.CreateAs)
            .map(query -> query.sink().name())
            .collect(toSet());
    return new Explanation(
        planned.service(),
        program.sources().stream()
            .filter(s -> !sinks.contains(s.name()))
            .map(Relation::of)
            .toList(),
        program.queries().stream()
            .map(query -> application(query, planned.stages(query, partitions), planned))
            .toList());
  }

  private static Application application(Query query, List<Stage> stages, Planned planned) {
    return new Application(
        query.id(),
        query.revision(),
        Names.applicationId(planned.service(), query.id(), query.revision()),
        planned.program().paused().contains(query.id()),
        Planned.sourceTopics(query),
        Relation.of(query.sink()),
        Operator.of(query.root()),
        stages.stream().flatMap(stage -> stage.stores().stream()).toList(),
        planned.internalTopics(query, stages));
  }

  private static String lower(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}
