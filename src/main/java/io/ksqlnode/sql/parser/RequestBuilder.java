package io.ksqlnode.sql.parser;

import static io.ksqlnode.sql.parser.Lexeme.span;
import static io.ksqlnode.sql.parser.Literals.name;

import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Request;
import io.ksqlnode.sql.tree.Request.Listing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Builds the statements that only {@code ksql-node query} runs. */
final class RequestBuilder extends SqlBaseVisitor<Request> {
  @Override
  public Request visitRows(SqlParser.RowsContext rows) {
    return new Request.Rows(new QueryBuilder().build(rows.query()));
  }

  @Override
  public Request visitPrint(SqlParser.PrintContext print) {
    int interval = print.interval == null ? 1 : Literals.integer(print.interval);
    if (interval == 0) {
      throw SyntaxErrors.at(span(print.interval), "INTERVAL must be at least 1").exception();
    }
    return new Request.Print(
        Lexeme.unquoted(print.resource().getStart()),
        print.BEGINNING() != null,
        interval,
        QueryBuilder.limit(print.limit()));
  }

  @Override
  public Request visitShow(SqlParser.ShowContext show) {
    List<String> words = new ArrayList<>();
    show.name().forEach(word -> words.add(name(word).text()));
    boolean all = words.remove("ALL");
    boolean extended = words.remove("EXTENDED");
    String what = String.join(" ", words);
    List<String> known =
        Arrays.stream(Listing.values()).map(listing -> listing.name().replace('_', ' ')).toList();
    if (!known.contains(what)) {
      throw SyntaxErrors.at(span(show.name(0)).to(span(show)), "there is no such list")
          .withHint(SyntaxErrors.choose(what, known))
          .exception();
    }
    return new Request.Show(Listing.valueOf(what.replace(' ', '_')), all, extended);
  }

  @Override
  public Request visitDescribeFunction(SqlParser.DescribeFunctionContext describe) {
    return new Request.DescribeFunction(Literals.upperCaseName(describe.name()));
  }

  @Override
  public Request visitDescribeConnector(SqlParser.DescribeConnectorContext describe) {
    return new Request.DescribeConnector(name(describe.name()));
  }

  @Override
  public Request visitDescribeSource(SqlParser.DescribeSourceContext describe) {
    Name name = name(describe.name());
    boolean extended = describe.EXTENDED() != null;
    if (!Lexeme.isQuoted(describe.name().getStart())
        && List.of("STREAMS", "TABLES").contains(name.text())) {
      return new Request.Show(Listing.valueOf(name.text()), false, extended);
    }
    return new Request.DescribeSource(name, extended);
  }

  @Override
  public Request visitExplain(SqlParser.ExplainContext explain) {
    return explain.name() == null
        ? new Request.Explain(StatementBuilder.build(explain.statement()).get(0))
        : new Request.ExplainQuery(name(explain.name()));
  }
}
