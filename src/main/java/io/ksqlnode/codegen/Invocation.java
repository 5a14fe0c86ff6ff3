package io.ksqlnode.codegen;

import io.ksqlnode.function.Input;
import io.ksqlnode.function.Preparer;
import io.ksqlnode.plan.expression.Expr;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the code of one call: a direct call of the function's Java method. */
final class Invocation {
  private static final String LAMBDA =
      "new Lambda() {public Object apply(Object p0, Object p1, Object p2) {return %s(in, out, p0, p1, p2);}}";

  private final Emitter emitter;
  private final ClassSource source;
  private final Expr.Call call;
  private final List<Code> evaluated = new ArrayList<>();

  /** The arguments whose being NULL makes the result NULL. */
  private final List<Code> required = new ArrayList<>();

  Invocation(Emitter emitter, Expr.Call call) {
    this.emitter = emitter;
    this.source = emitter.source();
    this.call = call;
  }

  Code code() {
    List<String> inputs = new ArrayList<>();
    for (Input input : call.function().inputs()) {
      inputs.add(javaArgument(input));
    }
    Method method = call.function().method();
    String target =
        Modifier.isStatic(method.getModifiers())
            ? ClassSource.nameOf(method.getDeclaringClass())
            : inputs.remove(0);
    String value = target + "." + method.getName() + "(" + String.join(", ", inputs) + ")";
    Slot result = source.local(Form.of(call.type()));
    String assignment =
        method.getReturnType().isPrimitive() ? result.set(value) : result.setBoxed(value);
    return result
        .filledBy(Code.unlessNull(required, emitter.attempt(call.function().name(), assignment)))
        .after(Code.statementsOf(evaluated));
  }

  private String javaArgument(Input input) {
    Class<?> type = input.javaType();
    List<Expr> arguments = call.arguments();
    if (input instanceof Input.Value value) {
      return evaluate(emitter.emit(arguments.get(value.argument())), value.nullable()).as(type);
    }
    if (input instanceof Input.Rest rest) {
      List<Expr> values = arguments.subList(rest.firstArgument(), arguments.size());
      Code array = emitter.array(type.getComponentType(), values, rest.nullable());
      return evaluate(array, rest.nullable()).value();
    }
    if (input instanceof Input.Prepared prepared) {
      Code text = evaluate(emitter.emit(arguments.get(prepared.argument())), false);
      String preparer = source.state(Preparer.class, prepared::newPreparer);
      return new Form(type).cast(preparer + ".prepare(" + text.value() + ")");
    }
    if (input instanceof Input.Body body) {
      return lambda((Expr.Lambda) arguments.get(body.argument()));
    }
    return input instanceof Input.Constant constant
        ? source.constant(type, constant.value())
        : source.state(type, ((Input.State) input).factory());
  }

  private Code evaluate(Code argument, boolean nullable) {
    evaluated.add(argument);
    if (!nullable) {
      required.add(argument);
    }
    return argument;
  }

  private String lambda(Expr.Lambda lambda) {
    Map<Integer, Slot> parameters = new HashMap<>();
    StringBuilder unboxing = new StringBuilder();
    for (Expr.Variable parameter : lambda.parameters()) {
      Slot field = source.field(Form.of(parameter.type()));
      unboxing.append(field.setBoxed("p" + parameters.size()));
      parameters.put(parameter.index(), field);
    }
    Code body = emitter.inLambda(parameters).emit(lambda.body());
    String statements = unboxing + body.statements() + "return " + body.as(Object.class) + ";";
    return LAMBDA.formatted(
        source.method("Object", ", Object p0, Object p1, Object p2", statements));
  }
}
