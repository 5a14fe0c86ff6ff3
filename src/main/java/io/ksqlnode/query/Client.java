package io.ksqlnode.query;

import io.ksqlnode.node.Compilation;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.plan.Planner;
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
    try (Topics topics = new Topics(question.settings())) {
      Request request = question.request();
      if (request instanceof Request.Rows rows) {
        select(rows, topics);
      } else if (request instanceof Request.Print print) {
        print(print, topics);
      }
    } catch (InterruptedException | InterruptException | ClosedOutputException stopped) {
      Thread.interrupted();
    }
  }

  private void select(Request.Rows rows, Topics topics) throws InterruptedException {
    Compilation compilation = question.compile();
    Settings settings = question.settings();
    Selection selection =
        new Planner(settings, compilation.functions(), compilation.formats())
            .select(compilation.program(), rows.query());
    Map<String, Integer> partitions = new LinkedHashMap<>();
    for (Source source : selection.root().sources()) {
      String topic = source.topic().name();
      String hint =
          compilation.program().queries().stream()
              .filter(query -> query.sink().topic().name().equals(topic))
              .map(query -> query.id() + " writes it: run a node with these files first")
              .findFirst()
              .orElse(null);
      partitions.put(topic, topics.partitionCount(topic, source.span(), hint));
    }
    new Select(selection, compilation, settings, partitions, output).run(mayFollow);
  }

  private void print(Request.Print print, Topics topics) throws InterruptedException {
    Settings settings = question.settings();
    int partitions = topics.partitionCount(print.topic(), question.span(), null);
    new Print(print, Compilation.openRegistry(settings), output)
        .run(settings, partitions, mayFollow);
  }
}
