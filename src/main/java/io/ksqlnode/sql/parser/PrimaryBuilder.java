package io.ksqlnode.sql.parser;

import static io.ksqlnode.sql.parser.Lexeme.span;
import static io.ksqlnode.sql.parser.Literals.name;

import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.CalendarUnit;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Builds the expressions that need no operator: constants, columns, calls and constructors. */
final class PrimaryBuilder extends SqlBaseVisitor<Expression> {
  /** Only in these is a word such as DAYS a unit, so it is free to name a column elsewhere. */
  private static final Set<String> TAKE_A_UNIT =
      Set.of("TIMESTAMPADD", "TIMESTAMPSUB", "DATEADD", "DATESUB", "TIMEADD", "TIMESUB");

  private final ExpressionBuilder expressions;

  PrimaryBuilder(ExpressionBuilder expressions) {
    this.expressions = expressions;
  }

  static DiagnosticException misplacedStar(Span span) {
    return SyntaxErrors.at(span, "* cannot be used as a value")
        .withHint("it stands by itself in a SELECT list, or in COUNT(*)")
        .exception();
  }

  @Override
  public Expression visitConstantValue(SqlParser.ConstantValueContext constant) {
    return Literals.constant("", constant.getStart(), span(constant));
  }

  @Override
  public Expression visitTypedLiteral(SqlParser.TypedLiteralContext literal) {
    Name type = name(literal);
    if (!List.of("DATE", "TIME", "TIMESTAMP").contains(type.text())) {
      throw SyntaxErrors.at(span(literal), "a string cannot follow the name " + type)
          .withHint("is an operator or a comma missing? An alias takes no single quotes")
          .exception();
    }
    Expression text = Literals.constant("", literal.getStop(), span(literal.getStop()));
    return new Expression.Cast(text, TypeBuilder.named(type), span(literal));
  }

  @Override
  public Expression visitReference(SqlParser.ReferenceContext reference) {
    if (reference.getChildCount() == 1) {
      return new Expression.Column(null, name(reference), span(reference));
    }
    if (reference.name().size() == 1) {
      throw misplacedStar(span(reference));
    }
    return new Expression.Column(name(reference.name(0)), name(reference.name(1)), span(reference));
  }

  @Override
  public Expression visitStar(SqlParser.StarContext star) {
    throw misplacedStar(span(star));
  }

  @Override
  public Expression visitParenthesized(SqlParser.ParenthesizedContext list) {
    if (list.expression().size() > 1) {
      throw SyntaxErrors.at(span(list), "a list in parentheses is not a value")
          .withHint("use ARRAY[…] or STRUCT(name := …)")
          .exception();
    }
    return expressions.build(list.expression(0));
  }

  @Override
  public Expression visitCaseValue(SqlParser.CaseValueContext choice) {
    Expression subject = expressions.optional(choice.subject);
    List<Expression.When> branches = new ArrayList<>();
    for (SqlParser.WhenContext when : choice.when()) {
      List<Expression> parts = expressions.all(when.expression());
      branches.add(new Expression.When(parts.get(0), parts.get(1)));
    }
    return new Expression.Case(
        subject, List.copyOf(branches), expressions.optional(choice.otherwise), span(choice));
  }

  @Override
  public Expression visitCast(SqlParser.CastContext cast) {
    return new Expression.Cast(
        expressions.build(cast.expression()), TypeBuilder.build(cast.type()), span(cast));
  }

  @Override
  public Expression visitNewArray(SqlParser.NewArrayContext array) {
    return new Expression.NewArray(expressions.all(array.expression()), span(array));
  }

  @Override
  public Expression visitNewMap(SqlParser.NewMapContext map) {
    List<Expression.MapEntry> entries = new ArrayList<>();
    for (SqlParser.EntryContext entry : map.entry()) {
      List<Expression> parts = expressions.all(entry.expression());
      entries.add(new Expression.MapEntry(parts.get(0), parts.get(1)));
    }
    return new Expression.NewMap(List.copyOf(entries), span(map));
  }

  @Override
  public Expression visitNewStruct(SqlParser.NewStructContext struct) {
    List<Expression.FieldValue> fields = new ArrayList<>();
    for (SqlParser.FieldContext field : struct.field()) {
      Expression value = expressions.build(field.expression());
      fields.add(new Expression.FieldValue(name(field.name()), value));
    }
    return new Expression.NewStruct(List.copyOf(fields), span(struct));
  }

  @Override
  public Expression visitCall(SqlParser.CallContext call) {
    Name function = Literals.upperCaseName(call.callable());
    if (call.TO() != null) {
      return roundTime(function, call);
    }
    List<SqlParser.ArgumentContext> written = call.argument();
    List<Expression> arguments = new ArrayList<>();
    if (!countsRows(function, call)) {
      for (SqlParser.ArgumentContext argument : written) {
        boolean mayBeUnit = arguments.isEmpty() && TAKE_A_UNIT.contains(function.text());
        arguments.add(
            mayBeUnit ? unit(argument).orElseGet(() -> argument(argument)) : argument(argument));
      }
    }
    return new Expression.Call(
        function, call.DISTINCT() != null, List.copyOf(arguments), span(call));
  }

  private static boolean countsRows(Name function, SqlParser.CallContext call) {
    return function.text().equals("COUNT")
        && call.DISTINCT() == null
        && call.argument().size() == 1
        && isOneToken(call.argument(0))
        && call.argument(0).getText().equals("*");
  }

  private static Optional<Expression> unit(SqlParser.ArgumentContext argument) {
    if (!isOneToken(argument) || argument.getStart().getType() != SqlLexer.IDENTIFIER) {
      return Optional.empty();
    }
    return Literals.timeUnit(name(argument).text())
        .map(unit -> new Expression.IntervalUnit(unit, span(argument)));
  }

  private static boolean isOneToken(SqlParser.ArgumentContext argument) {
    return argument.getStart().equals(argument.getStop());
  }

  private Expression argument(SqlParser.ArgumentContext argument) {
    Expression body = expressions.build(argument.expression());
    if (argument.getChildCount() == 1) {
      return body;
    }
    List<Name> parameters =
        argument.name() == null ? Literals.names(argument.names()) : List.of(name(argument.name()));
    return new Expression.Lambda(parameters, body, span(argument));
  }

  private Expression roundTime(Name function, SqlParser.CallContext call) {
    boolean up = function.text().equals("CEIL");
    if ((!up && !function.text().equals("FLOOR"))
        || call.DISTINCT() != null
        || call.argument().size() > 1
        || call.argument(0).getChildCount() > 1) {
      throw SyntaxErrors.at(span(call.TO().getSymbol()), "TO is not allowed here")
          .withHint("it belongs in FLOOR(time TO unit) and CEIL(time TO unit)")
          .exception();
    }
    CalendarUnit unit = Literals.unit(Literals.upperCaseName(call.name()), CalendarUnit.values());
    return new Expression.RoundTime(up, argument(call.argument(0)), unit, span(call));
  }
}
