package io.ksqlnode.plan.expression;

import io.ksqlnode.function.Argument;
import io.ksqlnode.function.BindException;
import io.ksqlnode.function.Bound;
import io.ksqlnode.function.BoundCall;
import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.function.Input;
import io.ksqlnode.function.SqlFunction;
import io.ksqlnode.plan.expression.Expr.Literal;
import io.ksqlnode.plan.expression.Expr.Operation;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.Suggestions;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Binds calls to the functions of a catalog. */
record CallTyping(FunctionCatalog functions, Map<String, String> settings) {
  /** These evaluate no argument after the first that is not NULL. */
  private static final Set<String> COALESCING = Set.of("COALESCE", "IFNULL");

  /** An argument as overloads see it, and what it becomes once one is chosen. */
  private record Pending(Argument argument, BiFunction<Bound, Integer, Expr> at) {}

  Expr scalar(Expression.Call call, SyntaxTyping typing) {
    SqlFunction.Kind kind = find(call.function()).kind();
    if (kind != SqlFunction.Kind.SCALAR) {
      String what = kind == SqlFunction.Kind.TABLE ? "table function " : "aggregate ";
      String message = "the " + what + call.function() + " cannot be used here";
      throw Diagnostic.error("misplaced-function", message, call.span()).exception();
    }
    BoundArguments<BoundCall> chosen = plain(call, typing);
    SqlType type = chosen.bound().resultType();
    return COALESCING.contains(chosen.bound().name())
        ? new Operation(Operator.COALESCE, chosen.arguments(), type)
        : new Expr.Call(chosen.bound(), chosen.arguments(), type);
  }

  Expr table(Expression.Call call, SyntaxTyping typing) {
    BoundArguments<BoundCall> chosen = plain(call, typing);
    SqlType rows = new ArrayType(chosen.bound().resultType());
    return new Expr.Call(chosen.bound(), chosen.arguments(), rows);
  }

  <B extends Bound> BoundArguments<B> bind(
      Expression.Call call, Class<B> form, SyntaxTyping typing) {
    SqlFunction function = find(call.function());
    List<Pending> pending = Refusals.each(call.arguments(), each -> argument(each, typing));
    B bound;
    try {
      bound = function.bind(pending.stream().map(Pending::argument).toList(), settings, form);
    } catch (BindException e) {
      Span span =
          e.argument().isPresent()
              ? call.arguments().get(e.argument().getAsInt()).span()
              : call.span();
      throw Diagnostic.error("wrong-arguments", e.getMessage(), span)
          .withHint(e.hint().orElse(null))
          .exception();
    }
    if (SqlType.holds(bound.resultType(), SqlType.Kind.NULL)) {
      String message = "nothing tells the type of what " + call.function() + " gives here";
      throw Typed.mismatch(call.span(), message, Typed.TYPE_A_NULL);
    }
    List<Expr> arguments = new ArrayList<>();
    for (int i = 0; i < bound.argumentTypes().size(); i++) {
      arguments.add(pending.get(i).at().apply(bound, i));
    }
    return new BoundArguments<>(bound, arguments);
  }

  private BoundArguments<BoundCall> plain(Expression.Call call, SyntaxTyping typing) {
    if (call.distinct()) {
      String message = call.function() + " is not an aggregate, so it takes no DISTINCT";
      throw Diagnostic.error("wrong-arguments", message, call.span()).exception();
    }
    return bind(call, BoundCall.class, typing);
  }

  private SqlFunction find(Name name) {
    return functions
        .find(name.text())
        .orElseThrow(
            () ->
                Diagnostic.error("unknown-function", "there is no function " + name, name.span())
                    .withHint(Suggestions.didYouMean(name.text(), functions.names()))
                    .exception());
  }

  private static Pending argument(Expression syntax, SyntaxTyping typing) {
    if (syntax instanceof Expression.Lambda lambda) {
      return lambda(lambda, typing);
    }
    if (syntax instanceof Expression.IntervalUnit interval) {
      Expr name = new Literal(Text.of(interval.unit().name()), SqlType.STRING);
      return new Pending(
          new Argument.Unit(interval.unit().toChronoUnit()), (bound, position) -> name);
    }
    Typed value = typing.type(syntax);
    Object constant = value.expr() instanceof Literal literal ? literal.value() : null;
    return new Pending(
        new Argument.Value(value.type(), constant),
        (bound, position) -> value.convertedTo(bound.argumentTypes().get(position)));
  }

  /**
   * The body is typed once for each list of parameter types, however many overloads ask, or nested
   * lambdas would take exponential time.
   */
  private static Pending lambda(Expression.Lambda syntax, SyntaxTyping typing) {
    Map<List<SqlType>, Expr.Lambda> versions = new HashMap<>();
    Function<List<SqlType>, Expr.Lambda> version =
        types -> versions.computeIfAbsent(types, key -> typing.lambda(syntax, key));
    return new Pending(
        new Argument.Lambda(syntax.parameters().size(), version.andThen(Expr::type)),
        (bound, position) -> {
          Expr.Lambda chosen = version.apply(parameterTypes((BoundCall) bound, position));
          Expr body = Conversions.cast(chosen.body(), bound.argumentTypes().get(position));
          return new Expr.Lambda(chosen.parameters(), body);
        });
  }

  private static List<SqlType> parameterTypes(BoundCall call, int lambda) {
    for (Input input : call.inputs()) {
      if (input instanceof Input.Body body && body.argument() == lambda) {
        return body.parameterTypes();
      }
    }
    throw new IllegalStateException(call.name() + " takes a lambda that it does not use");
  }
}
