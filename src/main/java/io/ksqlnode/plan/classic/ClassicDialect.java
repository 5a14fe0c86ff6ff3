package io.ksqlnode.plan.classic;

import static io.ksqlnode.plan.classic.ClassicSource.KEY;
import static io.ksqlnode.plan.classic.ClassicSource.ROWKEY;
import static io.ksqlnode.plan.select.Mistakes.refusal;

import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.select.Names;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.ColumnDefinition;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Property;
import io.ksqlnode.sql.tree.Query;
import io.ksqlnode.sql.tree.SourceKind;
import io.ksqlnode.sql.tree.Statement;
import io.ksqlnode.sql.tree.Statement.CreateAs;
import io.ksqlnode.sql.tree.Statement.CreateSource;
import io.ksqlnode.sql.tree.Statement.InsertInto;
import io.ksqlnode.sql.tree.Statement.InsertValues;
import io.ksqlnode.sql.tree.TypeName;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Turns a KSQL 5.x statement into a modern one. A rewritten query does not select its key, so it is
 * planned with an implicit one, which {@link RowKey} then makes into text.
 */
public record ClassicDialect(Names names, FunctionCatalog functions, Settings settings) {
  private static final Map<String, String> RENAMED =
      Map.of("FORMAT", "VALUE_FORMAT", "REPLICATIONS", "REPLICAS");

  public Statement rewrite(Statement statement) {
    if (statement instanceof CreateSource create) {
      return declaration(create);
    }
    if (statement instanceof CreateAs create) {
      return creation(create);
    }
    if (statement instanceof InsertInto insert) {
      source(insert.target(), names);
      Query query = select(insert.query(), false).select();
      return new InsertInto(insert.target(), insert.properties(), query, insert.span());
    }
    return statement instanceof InsertValues insert ? values(insert) : statement;
  }

  /** Whether SUBSTRING takes a start from 0 and an end, as it did before KSQL 5.1. */
  boolean hasLegacySubstring() {
    return Boolean.parseBoolean(settings.functions().get("ksql.functions.substring.legacy.args"));
  }

  /** A SELECT that a person runs. */
  public Query rewrite(Query query) {
    return select(query, true).select();
  }

  static Source source(Name name, Names names) {
    Source source = names.source(name);
    if (!source.key().fields().equals(List.of(ROWKEY))) {
      throw modernOnly(name + ", which has no ROWKEY,", name.span());
    }
    return source;
  }

  static DiagnosticException modernOnly(String what, Span span) {
    return refusal(
        "not-classic",
        what + " cannot stand in the classic dialect",
        span,
        "move the statement below SET 'ksql.dialect' = 'modern'");
  }

  private SelectRewrite select(Query query, boolean forPerson) {
    if (!(query instanceof Query.Select select)) {
      throw modernOnly("WITH or UNION ALL", query.span());
    }
    return new SelectRewrite(select, this, forPerson);
  }

  private static Statement declaration(CreateSource create) {
    Span span = create.name().span();
    ColumnDefinition.Role role =
        create.kind() == SourceKind.TABLE
            ? ColumnDefinition.Role.PRIMARY_KEY
            : ColumnDefinition.Role.KEY;
    List<ColumnDefinition> columns = new ArrayList<>();
    columns.add(
        new ColumnDefinition(
            new Name(ROWKEY.name(), span),
            new TypeName.Builtin(ROWKEY.type(), span),
            role,
            null,
            span));
    for (ColumnDefinition column : create.columns()) {
      if (ClassicSource.isImplicit(column.name().text())) {
        continue;
      }
      if (column.role() != ColumnDefinition.Role.VALUE) {
        throw modernOnly("a key or header column", column.span());
      }
      columns.add(withModernType(column));
    }
    return new CreateSource(
        create.kind(),
        create.name(),
        create.orReplace(),
        create.ifNotExists(),
        create.readOnly(),
        columns,
        properties(create.properties(), span),
        create.span());
  }

  private static ColumnDefinition withModernType(ColumnDefinition column) {
    if (!(column.type() instanceof TypeName.Custom custom && custom.name().text().equals("LONG"))) {
      return column;
    }
    TypeName type = new TypeName.Builtin(SqlType.BIGINT, custom.span());
    return new ColumnDefinition(column.name(), type, column.role(), null, column.span());
  }

  private Statement creation(CreateAs create) {
    Span span = create.name().span();
    SelectRewrite select = select(create.query(), false);
    List<Property> properties = properties(create.properties(), span);
    if (properties.stream().noneMatch(property -> property.name().text().equals(KEY))) {
      select
          .keyColumn()
          .ifPresent(column -> properties.add(Syntax.property(KEY, '`' + column + '`', span)));
    }
    return new CreateAs(
        create.kind(),
        create.name(),
        create.orReplace(),
        create.ifNotExists(),
        properties,
        select.select(),
        create.span());
  }

  private static List<Property> properties(List<Property> written, Span span) {
    List<Property> properties = new ArrayList<>();
    for (Property property : written) {
      Name name = property.name();
      if (name.text().equals("KEY_FORMAT")) {
        throw modernOnly("KEY_FORMAT", name.span());
      }
      String modern = RENAMED.getOrDefault(name.text(), name.text());
      if (!modern.equals("STATESTORE")) {
        properties.add(new Property(new Name(modern, name.span()), property.value()));
      }
    }
    properties.add(Syntax.property("KEY_FORMAT", "KAFKA", span));
    return properties;
  }

  /** Where only one of ROWKEY and the KEY= column is given, the other is made from it. */
  private Statement values(InsertValues insert) {
    ClassicSource target = new ClassicSource("", source(insert.target(), names));
    List<Field> fields = target.source().value().fields();
    List<Name> columns = new ArrayList<>(insert.columns());
    List<Expression> values = new ArrayList<>(insert.values());
    if (columns.isEmpty()) {
      List<Field> implied =
          values.size() == fields.size() ? fields : target.source().shape().columns();
      implied.forEach(field -> columns.add(new Name(field.name(), insert.span())));
    }
    List<String> given = columns.stream().map(Name::text).toList();
    String copy = target.keyColumn().orElse(null);
    if (copy != null
        && given.size() == values.size()
        && given.contains(copy) != given.contains(ROWKEY.name())) {
      boolean lacksKey = given.contains(copy);
      Field missing = lacksKey ? ROWKEY : fields.get(Field.indexOf(fields, copy));
      columns.add(new Name(missing.name(), insert.span()));
      values.add(
          Syntax.cast(values.get(given.indexOf(lacksKey ? copy : ROWKEY.name())), missing.type()));
    }
    return new InsertValues(insert.target(), columns, values, insert.span());
  }
}
