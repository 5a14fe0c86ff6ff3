package io.ksqlnode.plan.select;

import static io.ksqlnode.plan.select.Mistakes.error;

import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.function.SqlFunction;
import io.ksqlnode.plan.expression.ExpressionTyper;
import io.ksqlnode.plan.expression.Scope;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Expression;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** What the parts of one query share while it is planned. */
final class Context {
  private static final int MAX_ROLE_NAME = 40;

  private final Names names;
  private final FunctionCatalog functions;
  private final Settings settings;
  private final Diagnostics diagnostics;
  private final Set<String> roles = new HashSet<>();
  private boolean shapeLost;

  Context(Names names, FunctionCatalog functions, Settings settings, Diagnostics diagnostics) {
    this.names = names;
    this.functions = functions;
    this.settings = settings;
    this.diagnostics = diagnostics;
  }

  Names names() {
    return names;
  }

  boolean isClassic() {
    return settings.get(Keys.DIALECT) == Keys.Dialect.CLASSIC;
  }

  ExpressionTyper typer(Scope scope) {
    return new ExpressionTyper(functions, settings.functions(), scope);
  }

  boolean calls(Expression.Call call, SqlFunction.Kind kind) {
    return functions.is(call.function().text(), kind);
  }

  void report(String code, String message, Span span, String hint) {
    diagnostics.add(error(code, message, span, hint));
  }

  /** Runs a step whose failure leaves the result's columns and key as they would have been. */
  <T> Optional<T> attempt(Supplier<T> step) {
    return diagnostics.attempt(step);
  }

  /** Runs a step without which the result's columns or key are unknown. */
  <T> Optional<T> require(Supplier<T> step) {
    Optional<T> result = attempt(step);
    shapeLost |= result.isEmpty();
    return result;
  }

  /** Plans what will not run, which must not take the name of any state. */
  void aside(Runnable step) {
    Set<String> taken = Set.copyOf(roles);
    step.run();
    roles.retainAll(taken);
  }

  void loseShape() {
    shapeLost = true;
  }

  /** Once true, whatever depends on the key goes unchecked, since it could only mislead. */
  boolean isShapeLost() {
    return shapeLost;
  }

  /** A name for an operator's state: its kind for the first, then with the source that it adds. */
  String role(String kind, PlanNode input) {
    if (roles.add(kind)) {
      return kind;
    }
    String source = input.sources().get(0).name().toLowerCase(Locale.ROOT);
    String legal = source.replaceAll("[^a-z0-9_]", "_");
    String base = kind + "-" + legal.substring(0, Math.min(legal.length(), MAX_ROLE_NAME));
    String role = base;
    for (int n = 2; !roles.add(role); n++) {
      role = base + "-" + n;
    }
    return role;
  }
}
