package io.ksqlnode.query;

import io.ksqlnode.deploy.NotYetException;
import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.deploy.connect.Connector;
import io.ksqlnode.function.Description;
import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.function.SqlFunction;
import io.ksqlnode.plan.Program;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.plan.node.Scan.Origin;
import io.ksqlnode.query.output.Listing;
import io.ksqlnode.query.output.Output;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Request;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Answers DESCRIBE. */
record Describe(Question question, ClusterTopics topics, Output output) {
  void source(Request.DescribeSource request) throws InterruptedException {
    Program program = question.compile().program();
    Name name = request.source();
    List<String> names = program.sources().stream().map(Source::name).toList();
    Source source =
        program
            .source(name.text())
            .orElseThrow(() -> Question.unknown("source", "stream or table", name, names));
    if (request.extended()) {
      sources(List.of(source), program);
    } else {
      columns(source).printTo(output);
    }
  }

  /** Each in full. What the files say is shown even if no broker answers. */
  void sources(List<Source> sources, Program program) throws InterruptedException {
    Map<String, TopicState> states = new HashMap<>();
    Map<String, Long> offsets = Map.of();
    try {
      topics
          .describe(sources.stream().map(source -> source.topic().name()).distinct().toList())
          .forEach(topic -> states.put(topic.name(), topic));
      offsets = topics.offsets(states.values());
    } catch (NotYetException unreachable) {
      output.remark("warning: " + unreachable.getMessage());
    }
    for (Source source : sources) {
      Listing facts = facts(source, program);
      TopicState topic = states.get(source.topic().name());
      if (topic != null) {
        facts.add("partitions", String.valueOf(topic.partitionCount()));
        facts.add("replicas", String.valueOf(topic.replicas()));
        facts.add("offsets", String.valueOf(offsets.get(topic.name())));
      }
      facts.printTo(output);
      columns(source).printTo(output);
    }
  }

  void function(Name name) {
    FunctionCatalog functions = question.functions();
    SqlFunction function =
        functions
            .find(name.text())
            .orElseThrow(() -> Question.unknown("function", "function", name, functions.names()));
    Description description = function.description();
    Listing facts = new Listing("property value");
    facts.add("name", function.name()).add("kind", function.kind());
    facts.add("description", description.text());
    function.overloads().forEach(overload -> facts.add("signature", overload.signature()));
    if (!description.example().isEmpty()) {
      String result = description.result().isEmpty() ? "" : " gives " + description.result();
      facts.add("example", description.example() + result);
    }
    facts.printTo(output);
  }

  /** Its configuration is left out, since any value may be a secret. */
  void connector(Name name) {
    Map<String, Connector> all = question.connect().connectors();
    Connector connector = all.get(name.text());
    if (connector == null) {
      throw Question.unknown("connector", "connector", name, all.keySet());
    }
    new Listing("name type class service")
        .add(
            connector.name(),
            connector.type(),
            connector.className(),
            connector.owner().orElse(null))
        .printTo(output);
    Listing parts = new Listing("part state worker failure");
    connector
        .parts()
        .forEach(p -> parts.add(p.name(), p.state(), p.worker(), connector.failure(p)));
    parts.printTo(output);
  }

  private static Listing columns(Source source) {
    Listing columns = new Listing("column type part");
    for (Source.Column column : source.columns()) {
      String part =
          column.origin() == Origin.HEADER
              ? "header " + column.headerKey()
              : column.origin().name().toLowerCase(Locale.ROOT);
      columns.add(column.field().name(), column.field().type(), part);
    }
    return columns;
  }

  private static Listing facts(Source source, Program program) {
    Listing facts = new Listing("property value");
    facts.add("name", source.name()).add("kind", source.kind()).add("declared at", source.span());
    facts.add("key format", source.key().format()).add("value format", source.value().format());
    facts.add("timestamp", source.timestamp() == null ? "the record's" : source.timestamp().name());
    KeyWindow window = source.window();
    if (window != null) {
      facts.add(
          "window", window.type() + (window.isSession() ? "" : " of " + window.size() + " ms"));
    }
    for (Query query : program.queries()) {
      if (query.sink().name().equals(source.name())) {
        facts.add("written by", query.id());
      }
      if (query.sources().stream().anyMatch(read -> read.name().equals(source.name()))) {
        facts.add("read by", query.id());
      }
    }
    return facts.add("topic", source.topic().name());
  }
}
