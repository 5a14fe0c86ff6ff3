package io.ksqlnode.sql.parser;

import static io.ksqlnode.sql.parser.Lexeme.span;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.tree.ColumnDefinition;
import io.ksqlnode.sql.tree.ColumnDefinition.Role;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.TypeName;
import io.ksqlnode.type.SqlType;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Builds types and column definitions. */
final class TypeBuilder extends SqlBaseVisitor<TypeName> {
  private static final Map<String, SqlType> PRIMITIVES =
      Map.ofEntries(
          Map.entry("BOOLEAN", SqlType.BOOLEAN),
          Map.entry("INT", SqlType.INTEGER),
          Map.entry("INTEGER", SqlType.INTEGER),
          Map.entry("BIGINT", SqlType.BIGINT),
          Map.entry("DOUBLE", SqlType.DOUBLE),
          Map.entry("STRING", SqlType.STRING),
          Map.entry("VARCHAR", SqlType.STRING),
          Map.entry("BYTES", SqlType.BYTES),
          Map.entry("DATE", SqlType.DATE),
          Map.entry("TIME", SqlType.TIME),
          Map.entry("TIMESTAMP", SqlType.TIMESTAMP));

  static TypeName build(SqlParser.TypeContext type) {
    return type.accept(new TypeBuilder());
  }

  static TypeName named(Name name) {
    SqlType primitive = PRIMITIVES.get(name.text());
    return primitive == null
        ? new TypeName.Custom(name, name.span())
        : new TypeName.Builtin(primitive, name.span());
  }

  static List<ColumnDefinition> columns(List<SqlParser.ColumnContext> columns) {
    return columns.stream().map(TypeBuilder::column).toList();
  }

  private static ColumnDefinition column(SqlParser.ColumnContext column) {
    String header = column.STRING() == null ? null : Lexeme.unquoted(column.STRING().getSymbol());
    return new ColumnDefinition(
        Literals.name(column.name()), build(column.type()), role(column), header, span(column));
  }

  private static Role role(SqlParser.ColumnContext column) {
    if (column.KEY() != null) {
      return column.PRIMARY() == null ? Role.KEY : Role.PRIMARY_KEY;
    }
    if (column.HEADERS() != null) {
      return Role.HEADERS;
    }
    return column.HEADER() == null ? Role.VALUE : Role.HEADER;
  }

  @Override
  public TypeName visitArrayType(SqlParser.ArrayTypeContext array) {
    return new TypeName.ArrayOf(visit(array.type()), span(array));
  }

  @Override
  public TypeName visitMapType(SqlParser.MapTypeContext map) {
    return new TypeName.MapOf(visit(map.type(0)), visit(map.type(1)), span(map));
  }

  @Override
  public TypeName visitStructType(SqlParser.StructTypeContext struct) {
    List<SqlParser.NameContext> names = struct.name();
    List<SqlParser.TypeContext> types = struct.type();
    List<TypeName.Member> fields =
        IntStream.range(0, names.size())
            .mapToObj(i -> new TypeName.Member(Literals.name(names.get(i)), visit(types.get(i))))
            .toList();
    return new TypeName.StructOf(fields, span(struct));
  }

  @Override
  public TypeName visitNamedType(SqlParser.NamedTypeContext type) {
    Name name = Literals.name(type.name(0));
    if (name.text().equals("DECIMAL")) {
      return new TypeName.Builtin(decimal(type), span(type));
    }
    if (List.of("ARRAY", "MAP", "STRUCT").contains(name.text())) {
      throw invalid(
          type,
          name + " needs the types that it holds",
          "write ARRAY<INT>, MAP<STRING, INT> or STRUCT<a INT, b STRING>");
    }
    // ksqlDB writes VARCHAR(STRING), and ignores a length such as VARCHAR(255).
    if (type.name().size() > 1 && !Literals.name(type.name(1)).text().equals("STRING")) {
      throw invalid(
          type, "this is not a parameter of " + name, "a key column is: name " + name + " KEY");
    }
    return named(name);
  }

  private static SqlType decimal(SqlParser.NamedTypeContext type) {
    if (type.INTEGER().size() != 2) {
      throw invalid(type, "DECIMAL needs a precision and a scale", "for example DECIMAL(10, 2)");
    }
    int precision = Literals.integer(type.INTEGER(0).getSymbol());
    int scale = Literals.integer(type.INTEGER(1).getSymbol());
    if (precision < 1 || precision > Literals.MAX_DIGITS || scale > precision) {
      throw invalid(
          type,
          "there is no DECIMAL(" + precision + ", " + scale + ")",
          "the precision is from 1 to " + Literals.MAX_DIGITS + ", and at least the scale");
    }
    return new SqlType.DecimalType(precision, scale);
  }

  private static DiagnosticException invalid(
      SqlParser.TypeContext type, String message, String hint) {
    return Diagnostic.error("invalid-type", message, span(type)).withHint(hint).exception();
  }
}
