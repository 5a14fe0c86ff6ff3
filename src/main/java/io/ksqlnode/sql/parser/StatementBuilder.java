package io.ksqlnode.sql.parser;

import static io.ksqlnode.sql.parser.Lexeme.span;
import static io.ksqlnode.sql.parser.Literals.name;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.ColumnDefinition;
import io.ksqlnode.sql.tree.Expectation;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Property;
import io.ksqlnode.sql.tree.SourceKind;
import io.ksqlnode.sql.tree.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds a statement from what the grammar matched. */
final class StatementBuilder extends SqlBaseVisitor<Statement> {
  /** One statement, except that an INSERT gives one for each of its rows. */
  static List<Statement> build(SqlParser.StatementContext statement) {
    if (!(statement instanceof SqlParser.InsertValuesContext insert)) {
      return List.of(statement.accept(new StatementBuilder()));
    }
    Name target = name(insert.name());
    List<Name> columns = Literals.names(insert.names());
    List<Statement> rows = new ArrayList<>();
    for (SqlParser.ValuesContext row : insert.values()) {
      Span span = rows.isEmpty() ? span(insert.getStart()).to(span(row)) : span(row);
      rows.add(new Statement.InsertValues(target, columns, values(row), span));
    }
    return rows;
  }

  @Override
  public Statement visitCreate(SqlParser.CreateContext create) {
    SourceKind kind = kind(create.kind());
    Name name = name(create.name());
    boolean orReplace = create.REPLACE() != null;
    boolean ifNotExists = create.ifNotExists() != null;
    boolean readOnly = create.SOURCE() != null;
    List<Property> properties = properties(create.properties());
    if (create.query() == null) {
      return new Statement.CreateSource(
          kind,
          name,
          orReplace,
          ifNotExists,
          readOnly,
          columns(create.columns()),
          properties,
          span(create));
    }
    if (create.columns() != null) {
      throw SyntaxErrors.at(span(create.columns()), "a query's columns come from its SELECT")
          .withHint("remove this list, and name the columns with AS")
          .exception();
    }
    if (readOnly) {
      throw SyntaxErrors.at(span(create.SOURCE().getSymbol()), "a query cannot write to a SOURCE")
          .withHint("remove SOURCE")
          .exception();
    }
    return new Statement.CreateAs(
        kind,
        name,
        orReplace,
        ifNotExists,
        properties,
        new QueryBuilder().build(create.query()),
        span(create));
  }

  @Override
  public Statement visitCreateType(SqlParser.CreateTypeContext create) {
    return new Statement.CreateType(
        name(create.name()),
        create.ifNotExists() != null,
        TypeBuilder.build(create.type()),
        span(create));
  }

  @Override
  public Statement visitCreateConnector(SqlParser.CreateConnectorContext create) {
    return new Statement.CreateConnector(
        create.SOURCE() != null,
        name(create.name()),
        create.ifNotExists() != null,
        properties(create.properties(), key -> new Name(asWritten(key), span(key))),
        span(create));
  }

  @Override
  public Statement visitInsertInto(SqlParser.InsertIntoContext insert) {
    return new Statement.InsertInto(
        name(insert.name()),
        properties(insert.properties()),
        new QueryBuilder().build(insert.query()),
        span(insert));
  }

  @Override
  public Statement visitAlter(SqlParser.AlterContext alter) {
    return new Statement.AlterSource(
        kind(alter.kind()), name(alter.name()), TypeBuilder.columns(alter.column()), span(alter));
  }

  @Override
  public Statement visitDropSource(SqlParser.DropSourceContext drop) {
    return new Statement.DropSource(
        kind(drop.kind()),
        name(drop.name()),
        drop.ifExists() != null,
        drop.DELETE() != null,
        span(drop));
  }

  @Override
  public Statement visitDropType(SqlParser.DropTypeContext drop) {
    return new Statement.DropType(name(drop.name()), drop.ifExists() != null, span(drop));
  }

  @Override
  public Statement visitDropConnector(SqlParser.DropConnectorContext drop) {
    return new Statement.DropConnector(name(drop.name()), drop.ifExists() != null, span(drop));
  }

  @Override
  public Statement visitSetProperty(SqlParser.SetPropertyContext set) {
    String value = set.literal() == null ? null : Literals.text(set.literal());
    return new Statement.SetProperty(Lexeme.unquoted(set.STRING().getSymbol()), value, span(set));
  }

  @Override
  public Statement visitControlQuery(SqlParser.ControlQueryContext control) {
    Name query = control.getStop().getType() == SqlLexer.ALL ? null : name(control.name());
    return new Statement.ControlQuery(
        Statement.Control.valueOf(Lexeme.name(control.action)), query, span(control));
  }

  @Override
  public Statement visitAssertTopic(SqlParser.AssertTopicContext check) {
    return new Statement.AssertTopic(
        check.NOT() == null,
        asWritten(check.resource()),
        properties(check.properties()),
        Literals.optionalDuration(check.duration()),
        span(check));
  }

  @Override
  public Statement visitAssertSchema(SqlParser.AssertSchemaContext check) {
    if (check.SUBJECT() == null && check.ID() == null) {
      throw SyntaxErrors.at(span(check), "ASSERT SCHEMA needs a SUBJECT or an ID").exception();
    }
    return new Statement.AssertSchema(
        check.NOT() == null,
        check.SUBJECT() == null ? null : asWritten(check.resource()),
        check.ID() == null ? null : Literals.integer(check.INTEGER().getSymbol()),
        Literals.optionalDuration(check.duration()),
        span(check));
  }

  @Override
  public Statement visitAssertRecord(SqlParser.AssertRecordContext check) {
    return new Statement.TestAssertion(
        new Expectation.NextRecord(
            name(check.name()),
            check.NULL() != null,
            Literals.names(check.names()),
            values(check.values())),
        span(check));
  }

  @Override
  public Statement visitAssertDeclaration(SqlParser.AssertDeclarationContext check) {
    return new Statement.TestAssertion(
        new Expectation.Declaration(
            kind(check.kind()),
            name(check.name()),
            columns(check.columns()),
            properties(check.properties())),
        span(check));
  }

  @Override
  public Statement visitInteractive(SqlParser.InteractiveContext statement) {
    return new Statement.Interactive(
        statement.request().accept(new RequestBuilder()), span(statement));
  }

  private static SourceKind kind(SqlParser.KindContext kind) {
    return kind.STREAM() == null ? SourceKind.TABLE : SourceKind.STREAM;
  }

  private static String asWritten(SqlParser.ResourceContext resource) {
    return Lexeme.unquoted(resource.getStart());
  }

  private static List<Expression> values(SqlParser.ValuesContext values) {
    return new ExpressionBuilder().all(values.expression());
  }

  private static List<ColumnDefinition> columns(SqlParser.@Nullable ColumnsContext columns) {
    return columns == null ? List.of() : TypeBuilder.columns(columns.column());
  }

  private static List<Property> properties(SqlParser.@Nullable PropertiesContext clause) {
    return clause == null ? List.of() : properties(clause, Literals::upperCaseName);
  }

  private static List<Property> properties(
      SqlParser.PropertiesContext clause, Function<SqlParser.ResourceContext, Name> naming) {
    Set<String> seen = new HashSet<>();
    List<Property> properties = new ArrayList<>();
    for (SqlParser.PropertyContext property : clause.property()) {
      Name name = naming.apply(property.resource());
      if (!seen.add(name.text())) {
        throw Diagnostic.error("duplicate-property", name + " is given twice", name.span())
            .withHint("remove one of them")
            .exception();
      }
      properties.add(new Property(name, Literals.literal(property.literal())));
    }
    return List.copyOf(properties);
  }
}
