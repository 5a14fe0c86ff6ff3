package io.ksqlnode.testing;

import io.ksqlnode.deploy.diff.Fingerprints;
import io.ksqlnode.deploy.record.Fingerprint;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.Formats;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.node.Compilation;
import io.ksqlnode.plan.InsertedRow;
import io.ksqlnode.plan.Program;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.expression.ExpressionTyper;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Suggestions;
import io.ksqlnode.sql.tree.Statement;
import io.ksqlnode.streams.Names;
import io.ksqlnode.streams.memory.MemoryCluster;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;

/** One test's queries, running in memory on topics of one partition. */
final class Pipeline {
  private final String service;
  private final MemoryCluster cluster;
  private final Map<String, Query> started = new HashMap<>();
  private Compilation compilation;

  Pipeline(Compilation compilation) {
    this.compilation = compilation;
    this.service = compilation.settings().get(Keys.SERVICE_ID);
    this.cluster = new MemoryCluster(service, compilation.formats());
    start();
  }

  /** Runs another program on the same topics. A query that stays keeps its offsets and state. */
  void change(Compilation next) {
    cluster.stop();
    compilation = next;
    start();
    cluster.drain();
  }

  private void start() {
    for (Query query : compilation.program().queries()) {
      if (!compilation.program().paused().contains(query.id())) {
        Query earlier = started.put(query.id(), query);
        if (earlier != null) {
          checkSuccession(earlier, query);
        }
        refusing(query.statement(), () -> cluster.start(query));
      }
    }
  }

  private void checkSuccession(Query earlier, Query query) {
    if (earlier.revision() != query.revision()) {
      throw new TestFailure(query.statement().span() + ": a test cannot change a REVISION");
    }
    if (!fingerprint(earlier).sharesStateWith(fingerprint(query))) {
      String message = query.id() + " cannot go on with other sources, keys, state or sink topic";
      throw Diagnostic.error("breaking-change", message, query.statement().span())
          .withHint("give the new query a new name")
          .exception();
    }
  }

  private Fingerprint fingerprint(Query query) {
    return Fingerprints.of(query, cluster.dataflowOf(query).stages());
  }

  /** What a sink's schema or format cannot take would stop a deploy, so it is a refusal. */
  private static void refusing(Statement statement, Runnable step) {
    try {
      step.run();
    } catch (FormatException | SchemaException unfit) {
      throw Diagnostic.error("unwritable", String.valueOf(unfit.getMessage()), statement.span())
          .exception();
    }
  }

  Program program() {
    return compilation.program();
  }

  Formats formats() {
    return compilation.formats();
  }

  ExpressionTyper constantTyper() {
    return new ExpressionTyper(
        compilation.functions(), compilation.settings().functions(), new ConstantScope(program()));
  }

  void insert(InsertedRow row) {
    refusing(row.statement(), () -> cluster.send(row));
  }

  void send(ProducerRecord<byte[], byte[]> record) {
    cluster.send(record);
  }

  List<ConsumerRecord<byte[], byte[]>> records(String topic) {
    return cluster.topics().records(topic);
  }

  List<ConsumerRecord<byte[], byte[]>> deadLetters() {
    return records(Names.deadLetterTopic(service));
  }

  Source source(String name) {
    return program()
        .source(name)
        .orElseThrow(() -> unknown("there is no stream or table ", name, Source::name));
  }

  /**
   * Whose layout an input has: of the sources on its topic, the first with a key, if any has one.
   */
  Source readerOf(String topic) {
    return sourcesOn(topic)
        .min(Comparator.comparing(source -> source.key().fields().isEmpty()))
        .orElseThrow(
            () ->
                unknown(
                    "no stream or table has the topic ", topic, source -> source.topic().name()));
  }

  /** Whose layout an output has. */
  Source writerOf(String topic) {
    return program().queries().stream()
        .map(Query::sink)
        .filter(sink -> sink.topic().name().equals(topic))
        .findFirst()
        .orElseGet(() -> readerOf(topic));
  }

  private Stream<Source> sourcesOn(String topic) {
    return program().sources().stream().filter(source -> source.topic().name().equals(topic));
  }

  private TestFailure unknown(String message, String name, Function<Source, String> naming) {
    String hint = Suggestions.didYouMean(name, program().sources().stream().map(naming).toList());
    return new TestFailure(message + name + (hint == null ? "" : "; " + hint));
  }
}
