package io.ksqlnode.sql.tree;

import static io.ksqlnode.sql.tree.Printer.list;
import static io.ksqlnode.sql.tree.Printer.name;
import static io.ksqlnode.sql.tree.Printer.optional;
import static io.ksqlnode.sql.tree.Printer.print;
import static io.ksqlnode.sql.tree.Printer.string;
import static io.ksqlnode.sql.tree.Printer.when;
import static java.util.Comparator.comparing;

import java.util.List;

/** Prints a statement. */
final class StatementPrinter implements Statement.Visitor<String> {
  @Override
  public String visit(Statement.CreateSource node) {
    return create(node.orReplace())
        + when(node.readOnly(), "SOURCE ")
        + node.kind()
        + declared(node.ifNotExists(), node.name())
        + columns(node.columns())
        + with(node.properties());
  }

  @Override
  public String visit(Statement.CreateAs node) {
    return create(node.orReplace())
        + node.kind()
        + declared(node.ifNotExists(), node.name())
        + with(node.properties())
        + " AS "
        + print(node.query());
  }

  @Override
  public String visit(Statement.InsertInto node) {
    return "INSERT INTO "
        + name(node.target())
        + with(node.properties())
        + " "
        + print(node.query());
  }

  @Override
  public String visit(Statement.InsertValues node) {
    return "INSERT INTO " + row(node.target(), node.columns(), "VALUES", node.values());
  }

  @Override
  public String visit(Statement.CreateType node) {
    return "CREATE TYPE" + declared(node.ifNotExists(), node.name()) + " AS " + print(node.type());
  }

  @Override
  public String visit(Statement.DropType node) {
    return "DROP TYPE" + dropped(node.ifExists(), node.name());
  }

  @Override
  public String visit(Statement.AlterSource node) {
    String added = list(node.added(), column -> "ADD COLUMN " + column(column));
    return "ALTER " + node.kind() + " " + name(node.name()) + " " + added;
  }

  @Override
  public String visit(Statement.DropSource node) {
    return "DROP "
        + node.kind()
        + dropped(node.ifExists(), node.name())
        + when(node.deleteTopic(), " DELETE TOPIC");
  }

  @Override
  public String visit(Statement.SetProperty node) {
    return (node.value() == null ? "UNSET " : "SET ")
        + string(node.key())
        + optional(" = ", node.value(), Printer::string);
  }

  @Override
  public String visit(Statement.CreateConnector node) {
    return (node.source() ? "CREATE SOURCE CONNECTOR" : "CREATE SINK CONNECTOR")
        + declared(node.ifNotExists(), node.name())
        + with(node.properties());
  }

  @Override
  public String visit(Statement.DropConnector node) {
    return "DROP CONNECTOR" + dropped(node.ifExists(), node.name());
  }

  @Override
  public String visit(Statement.ControlQuery node) {
    Name query = node.query();
    return node.action() + " " + (query == null ? "ALL" : name(query));
  }

  @Override
  public String visit(Statement.AssertTopic node) {
    return (node.exists() ? "ASSERT TOPIC " : "ASSERT NOT EXISTS TOPIC ")
        + string(node.topic())
        + with(node.properties())
        + optional(" TIMEOUT ", node.timeout(), Printer::duration);
  }

  @Override
  public String visit(Statement.AssertSchema node) {
    return (node.exists() ? "ASSERT SCHEMA" : "ASSERT NOT EXISTS SCHEMA")
        + optional(" SUBJECT ", node.subject(), Printer::string)
        + optional(" ID ", node.id(), String::valueOf)
        + optional(" TIMEOUT ", node.timeout(), Printer::duration);
  }

  @Override
  public String visit(Statement.Interactive node) {
    Request request = node.request();
    if (request instanceof Request.Rows rows) {
      return print(rows.query());
    } else if (request instanceof Request.Print topic) {
      return "PRINT "
          + string(topic.topic())
          + when(topic.fromBeginning(), " FROM BEGINNING")
          + when(topic.interval() > 1, " INTERVAL " + topic.interval())
          + optional(" LIMIT ", topic.limit(), String::valueOf);
    } else if (request instanceof Request.Show show) {
      return "SHOW "
          + when(show.all(), "ALL ")
          + show.what().name().replace('_', ' ')
          + when(show.extended(), " EXTENDED");
    } else if (request instanceof Request.DescribeSource describe) {
      return "DESCRIBE " + name(describe.source()) + when(describe.extended(), " EXTENDED");
    } else if (request instanceof Request.DescribeFunction describe) {
      return "DESCRIBE FUNCTION " + name(describe.function());
    } else if (request instanceof Request.DescribeConnector describe) {
      return "DESCRIBE CONNECTOR " + name(describe.connector());
    } else if (request instanceof Request.Explain explain) {
      return "EXPLAIN " + print(explain.statement());
    }
    return "EXPLAIN " + name(((Request.ExplainQuery) request).query());
  }

  @Override
  public String visit(Statement.TestAssertion node) {
    if (node.expectation() instanceof Expectation.NextRecord next) {
      return next.tombstone()
          ? "ASSERT NULL VALUES " + row(next.sink(), next.columns(), "KEY", next.values())
          : "ASSERT VALUES " + row(next.sink(), next.columns(), "VALUES", next.values());
    }
    Expectation.Declaration source = (Expectation.Declaration) node.expectation();
    return "ASSERT "
        + source.kind()
        + " "
        + name(source.name())
        + columns(source.columns())
        + with(source.properties());
  }

  @Override
  public String visit(Statement.Broken node) {
    return node.span().text();
  }

  private static String create(boolean orReplace) {
    return orReplace ? "CREATE OR REPLACE " : "CREATE ";
  }

  private static String declared(boolean ifNotExists, Name name) {
    return when(ifNotExists, " IF NOT EXISTS") + " " + name(name);
  }

  private static String dropped(boolean ifExists, Name name) {
    return when(ifExists, " IF EXISTS") + " " + name(name);
  }

  private static String row(
      Name source, List<Name> columns, String keyword, List<Expression> values) {
    String names = when(!columns.isEmpty(), " (" + list(columns, Printer::name) + ")");
    return name(source) + names + " " + keyword + " (" + list(values, Printer::print) + ")";
  }

  private static String columns(List<ColumnDefinition> columns) {
    return when(!columns.isEmpty(), " (" + list(columns, StatementPrinter::column) + ")");
  }

  private static String column(ColumnDefinition column) {
    return name(column.name())
        + " "
        + print(column.type())
        + when(
            column.role() != ColumnDefinition.Role.VALUE,
            " " + column.role().name().replace('_', ' '))
        + optional("(", column.header(), header -> string(header) + ")");
  }

  private static String with(List<Property> properties) {
    List<Property> sorted =
        properties.stream().sorted(comparing(property -> property.name().text())).toList();
    String entries =
        list(sorted, property -> string(property.name().text()) + " = " + print(property.value()));
    return when(!sorted.isEmpty(), " WITH (" + entries + ")");
  }
}
