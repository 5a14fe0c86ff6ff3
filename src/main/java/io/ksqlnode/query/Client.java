package io.ksqlnode.query;

import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.format.registry.Registries;
import io.ksqlnode.node.Compilation;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.plan.Selection;
import io.ksqlnode.plan.Source;
import io.ksqlnode.query.output.ClosedOutputException;
import io.ksqlnode.query.output.Output;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.tree.Request;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.kafka.common.errors.InterruptException;

/** Answers one statement. It writes nothing to the cluster, and joins no group. */
public final class Client {
  private final Question question;
  private final boolean mayFollow;
  private final Output output;

  /**
   * Reads the statement and the files.
   *
   * @param mayFollow if false, PRINT and EMIT CHANGES end where the topics do now
   */
  public Client(String sql, Settings settings, QueryFiles files, boolean mayFollow, Output output) {
    question = new Question(sql, settings, files);
    this.mayFollow = mayFollow;
    this.output = output;
  }

  /** Prints the answer. An interrupt or a closed output ends it early, and is no failure. */
  public void answer() {
    try (ClusterTopics topics = new ClusterTopics(question.settings())) {
      Request request = question.request();
      Describe describe = new Describe(question, topics, output);
      if (request instanceof Request.Rows rows) {
        select(rows, topics);
      } else if (request instanceof Request.Print print) {
        print(print, topics);
      } else if (request instanceof Request.Show show) {
        new Show(question, topics, output).answer(show);
      } else if (request instanceof Request.DescribeSource source) {
        describe.source(source);
      } else if (request instanceof Request.DescribeFunction function) {
        describe.function(function.function());
      } else if (request instanceof Request.DescribeConnector connector) {
        describe.connector(connector.connector());
      } else if (request instanceof Request.ExplainQuery query) {
        new Explain(question, output).query(query.query());
      } else {
        new Explain(question, output).statement(((Request.Explain) request).statement());
      }
    } catch (InterruptedException | InterruptException | ClosedOutputException stopped) {
      Thread.interrupted();
    }
  }

  private void select(Request.Rows rows, ClusterTopics topics) throws InterruptedException {
    Compilation compilation = question.compile();
    Settings settings = question.settings();
    Selection selection = question.select(rows, compilation);
    Map<String, TopicState> read = new LinkedHashMap<>();
    for (Source source : selection.root().sources()) {
      String topic = source.topic().name();
      String hint =
          compilation.program().queries().stream()
              .filter(query -> query.sink().topic().name().equals(topic))
              .map(query -> query.id() + " writes it: run a node with these files first")
              .findFirst()
              .orElse(null);
      read.put(topic, topics.require(topic, source.span(), hint));
    }
    if (mayFollow && selection.follows()) {
      output.announceFollowing();
    }
    new Select(selection, compilation, settings, read, output).run(mayFollow);
  }

  private void print(Request.Print print, ClusterTopics topics) throws InterruptedException {
    Settings settings = question.settings();
    TopicState topic = topics.require(print.topic(), question.span(), null);
    if (mayFollow) {
      output.announceFollowing();
    }
    new Print(print, Registries.open(settings), output).run(settings, topic, mayFollow);
  }
}
