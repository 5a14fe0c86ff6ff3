package io.ksqlnode.query;

import io.ksqlnode.deploy.report.Explanation;
import io.ksqlnode.deploy.report.ExplanationFormat;
import io.ksqlnode.node.Compilation;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Selection;
import io.ksqlnode.query.output.Output;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Request;
import io.ksqlnode.sql.tree.Statement;
import java.util.List;
import java.util.Map;

/** Answers EXPLAIN, in the words of {@code ksql-node explain}. */
record Explain(Question question, Output output) {
  void query(Name id) {
    Compilation compilation = question.compile();
    List<String> ids = compilation.program().queries().stream().map(Query::id).toList();
    if (!ids.contains(id.text())) {
      throw Question.unknown("query", "query", id, ids);
    }
    print(id.text(), compilation);
  }

  void statement(Statement statement) {
    if (statement instanceof Statement.Interactive asked
        && asked.request() instanceof Request.Rows rows) {
      Selection selection = question.select(rows, question.compile());
      output.text(ExplanationFormat.text(selection.root()));
      return;
    }
    Compilation compilation = question.compile(statement);
    Query query =
        compilation.program().queries().stream()
            .filter(each -> each.statement().span().equals(statement.span()))
            .findFirst()
            .orElseThrow(
                () ->
                    Diagnostic.error("not-a-query", "this starts no query", statement.span())
                        .withHint("EXPLAIN takes a query's id, or a statement with a SELECT")
                        .exception());
    print(query.id(), compilation);
  }

  private void print(String id, Compilation compilation) {
    Explanation all = Explanation.of(compilation.release().plan(Map.of()));
    List<Explanation.Application> one =
        all.queries().stream().filter(query -> query.id().equals(id)).toList();
    output.text(
        ExplanationFormat.TEXT.render(new Explanation(all.service(), List.of(), one)).strip());
  }
}
