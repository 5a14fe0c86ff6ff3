package io.ksqlnode.codegen;

import io.ksqlnode.plan.expression.Expr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Writes the code of expressions.
 *
 * @param column the column being computed, for the messages of failures; empty if there is none
 * @param variables the fields that hold the parameters of the enclosing lambdas
 * @param strict whether arithmetic on NULL fails the call that the enclosing lambda was given to
 */
record Emitter(ClassSource source, String column, Map<Integer, Slot> variables, boolean strict) {
  Emitter(ClassSource source, String column) {
    this(source, column, Map.of(), false);
  }

  Emitter inLambda(Map<Integer, Slot> parameters) {
    Map<Integer, Slot> visible = new HashMap<>(variables);
    visible.putAll(parameters);
    return new Emitter(source, column, visible, true);
  }

  /** For the operands of a form that expects NULL. */
  Emitter lenient() {
    return new Emitter(source, column, variables, false);
  }

  Code emit(Expr expression) {
    if (expression instanceof Expr.Operation operation) {
      return source.bounded(new Operations(this, operation).code());
    }
    if (expression instanceof Expr.Call call) {
      return source.bounded(new Invocation(this, call).code());
    }
    if (expression instanceof Expr.Variable variable) {
      return Objects.requireNonNull(variables.get(variable.index())).read();
    }
    Form form = Form.of(expression.type());
    if (expression instanceof Expr.Literal literal) {
      return literal.value() == null
          ? source.local(form).filledBy("")
          : new Code("", Code.NEVER, source.constant(form.type(), literal.value()), form);
    }
    Slot result = source.local(form);
    if (expression instanceof Expr.Column input) {
      String read = form.cast("in.get" + form.accessor() + "(" + input.index() + ")");
      return result.filledBy("if (!in.isNull(" + input.index() + ")) {" + result.set(read) + "}");
    }
    Expr.StructField field = (Expr.StructField) expression;
    Code struct = emit(field.struct());
    String read = result.setBoxed(struct.value() + ".get(" + field.index() + ")");
    return source.bounded(unlessNull(List.of(struct), result, read));
  }

  List<Code> emitAll(List<Expr> expressions) {
    List<Code> codes = new ArrayList<>();
    for (Expr expression : expressions) {
      codes.add(emit(expression));
    }
    return codes;
  }

  /** Evaluates the operands and, unless one is NULL, runs the statement that sets the result. */
  Code unlessNull(List<Code> operands, Slot result, String assignment) {
    return result
        .filledBy(Code.unlessNull(operands, assignment))
        .after(Code.statementsOf(operands));
  }

  /** The statement, with any failure reported instead of thrown. */
  String attempt(String operation, String statement) {
    String place = column.isEmpty() ? operation : column + ": " + operation;
    return "try {%s} catch (Exception e) {Failures.report(out, %s, e);}"
        .formatted(statement, source.constant(String.class, place));
  }

  /** A Java array of the values. Unless they may be NULL, it counts as NULL if one of them is. */
  Code array(Class<?> component, List<Expr> values, boolean nullable) {
    Form form = new Form(component.arrayType());
    String array = source.newName();
    String anyNull = nullable ? Code.NEVER : source.field(Form.BOOLEAN).name();
    List<String> steps = new ArrayList<>();
    for (Code value : emitAll(values)) {
      String store = array + "[" + steps.size() + "] = " + value.as(component) + ";";
      if (!nullable && value.isNullable()) {
        store = "if (" + value.isNull() + ") " + anyNull + " = true; else " + store;
      }
      steps.add("{" + value.statements() + store + "}");
    }
    String statements =
        "%s %s = new %s[%s];"
                .formatted(form.name(), array, new Form(component).name(), values.size())
            + (nullable ? "" : anyNull + " = false;")
            + source.sequence(steps, form.name(), array);
    return new Code(statements, anyNull, array, form);
  }
}
