package io.ksqlnode.testing;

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
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;

/** One test's queries, running in memory on topics of one partition. */
final class Pipeline {
  private final Compilation compilation;
  private final String service;
  private final MemoryCluster cluster;

  Pipeline(Compilation compilation) {
    this.compilation = compilation;
    this.service = compilation.settings().get(Keys.SERVICE_ID);
    this.cluster = new MemoryCluster(service, compilation.formats());
    for (Query query : compilation.program().queries()) {
      if (!compilation.program().paused().contains(query.id())) {
        refusing(query.statement(), () -> cluster.start(query));
      }
    }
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
