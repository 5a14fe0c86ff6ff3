package io.ksqlnode.query;

import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.deploy.connect.Connector;
import io.ksqlnode.function.SqlFunction;
import io.ksqlnode.plan.Program;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.query.output.Listing;
import io.ksqlnode.query.output.Output;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.tree.Printer;
import io.ksqlnode.sql.tree.Request;
import io.ksqlnode.streams.Names;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Answers SHOW and LIST. */
record Show(Question question, ClusterTopics topics, Output output) {
  /** Kafka's, Connect's, a registry's, and those that hold a query's state. */
  private static final Pattern INTERNAL =
      Pattern.compile(
          "_.*|.*connect-(configs|offsets|status(es)?)"
              + "|ksql-node-.*-(changelog|repartition|deployments)");

  void answer(Request.Show request) throws InterruptedException {
    switch (request.what()) {
      case TOPICS -> topics(request).printTo(output);
      case STREAMS -> sources(source -> !source.isTable(), request.extended());
      case TABLES -> sources(Source::isTable, request.extended());
      case QUERIES -> queries(request.extended()).printTo(output);
      case FUNCTIONS -> functions().printTo(output);
      case CONNECTORS -> connectors("").printTo(output);
      case SOURCE_CONNECTORS -> connectors("source").printTo(output);
      case SINK_CONNECTORS -> connectors("sink").printTo(output);
      case CONNECTOR_PLUGINS -> plugins().printTo(output);
      case TYPES -> types().printTo(output);
      case PROPERTIES -> properties().printTo(output);
      case VARIABLES ->
          throw Diagnostic.error("not-a-query", "variables are not kept", question.span())
              .withHint("SHOW QUERIES EXTENDED has the statements with their values")
              .exception();
    }
  }

  private Listing topics(Request.Show request) throws InterruptedException {
    List<String> names =
        topics.names().stream()
            .filter(name -> request.all() || !INTERNAL.matcher(name).matches())
            .toList();
    Collection<TopicState> states = topics.describe(names);
    Map<String, Long> offsets = request.extended() ? topics.offsets(states) : Map.of();
    Listing listing =
        new Listing("name partitions replicas" + (request.extended() ? " offsets" : ""));
    states.forEach(
        t -> listing.add(t.name(), t.partitionCount(), t.replicas(), offsets.get(t.name())));
    return listing;
  }

  private void sources(Predicate<Source> wanted, boolean extended) throws InterruptedException {
    Program program = question.compile().program();
    List<Source> sources =
        program.sources().stream()
            .filter(wanted)
            .sorted(Comparator.comparing(Source::name))
            .toList();
    if (extended) {
      new Describe(question, topics, output).sources(sources, program);
      return;
    }
    Listing listing = new Listing("name topic key_format value_format window");
    for (Source source : sources) {
      listing.add(
          source.name(),
          source.topic().name(),
          source.key().format(),
          source.value().format(),
          source.window() == null ? null : source.window().type());
    }
    listing.printTo(output);
  }

  private Listing queries(boolean extended) {
    Program program = question.compile().program();
    String service = question.settings().get(Keys.SERVICE_ID);
    Listing listing =
        new Listing("id revision paused sources sink topic" + (extended ? " application sql" : ""));
    for (Query query : program.queries()) {
      listing.add(
          query.id(),
          query.revision(),
          program.paused().contains(query.id()) ? "yes" : "no",
          query.sources().stream().map(Source::name).collect(Collectors.joining(", ")),
          query.sink().name(),
          query.sink().topic().name(),
          Names.applicationId(service, query.id(), query.revision()),
          Printer.print(query.statement()));
    }
    return listing;
  }

  private Listing functions() {
    Listing listing = new Listing("name kind category");
    for (SqlFunction function : question.functions().all()) {
      listing.add(function.name(), function.kind(), function.description().category());
    }
    return listing;
  }

  private Listing connectors(String type) {
    Listing listing = new Listing("name type class service state reason");
    for (Connector connector : question.connect().connectors().values()) {
      if (type.isEmpty() || connector.type().equals(type)) {
        listing.add(
            connector.name(),
            connector.type(),
            connector.className(),
            connector.owner().orElse(null),
            connector.status().state(),
            connector.status().reason());
      }
    }
    return listing;
  }

  private Listing plugins() {
    Listing listing = new Listing("class type version");
    question.connect().plugins().forEach(p -> listing.add(p.className(), p.type(), p.version()));
    return listing;
  }

  private Listing types() {
    Listing listing = new Listing("name type");
    new TreeMap<>(question.compile().program().types()).forEach(listing::add);
    return listing;
  }

  private Listing properties() {
    Map<String, String> values = new TreeMap<>();
    Keys.all().forEach(setting -> values.put(setting.name(), setting.defaultText()));
    values.putAll(question.settings().changesFrom(Settings.defaults()));
    Listing listing = new Listing("name value");
    values.forEach(listing::add);
    return listing;
  }
}
