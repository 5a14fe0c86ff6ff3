package io.ksqlnode.function;

import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.Text;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Binds a call to the method that was declared with {@link Sql}. */
record MethodBinder(Signature signature, Method method) implements Overload.Binder {
  @Override
  public BoundCall bind(Call call) throws BindException {
    Sql sql = method.getAnnotation(Sql.class);
    SqlType result = sql.typedBy().isEmpty() ? call.resultType() : typedBy(sql.typedBy(), call);
    List<Input> inputs = new ArrayList<>();
    int argument = 0;
    for (Parameter parameter : method.getParameters()) {
      if (SqlType.class.isAssignableFrom(parameter.getType())) {
        Sql.TypeOf of = parameter.getAnnotation(Sql.TypeOf.class);
        SqlType type = of == null ? result : call.argumentTypes().get(of.value());
        inputs.add(new Input.Constant(parameter.getType(), type));
      } else {
        inputs.add(input(parameter, argument++, call));
      }
    }
    return new BoundCall(
        call.name(), call.argumentTypes(), result, sql.deterministic(), method, inputs);
  }

  private SqlType typedBy(String rule, Call call) throws BindException {
    try {
      return (SqlType) method.getDeclaringClass().getMethod(rule, Call.class).invoke(null, call);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof BindException refusal) {
        throw refusal;
      }
      throw new IllegalStateException(e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private Input input(Parameter parameter, int position, Call call) throws BindException {
    Class<?> type = parameter.getType();
    if (parameter.getAnnotatedType() instanceof AnnotatedArrayType array) {
      return new Input.Rest(type, position, isNullable(array.getAnnotatedGenericComponentType()));
    }
    Argument argument = call.arguments().get(position);
    if (argument instanceof Argument.Unit unit) {
      return new Input.Constant(type, unit.unit());
    }
    if (argument instanceof Argument.Lambda) {
      return new Input.Body(
          position, Objects.requireNonNull(call.lambdaParameters().get(position)));
    }
    TypePattern pattern = signature.parameters().get(position).type();
    if (pattern.equals(new TypePattern.Exact(SqlType.STRING))
        && !type.isAssignableFrom(Text.class)) {
      return prepared(new Input.Prepared(type, position), call);
    }
    return new Input.Value(type, position, isNullable(parameter.getAnnotatedType()));
  }

  /** A constant that cannot be prepared would fail for every row, so it is refused now. */
  private static Input prepared(Input.Prepared input, Call call) throws BindException {
    if (call.constant(input.argument()) instanceof Text text
        && !Preparer.CheckedPerRow.class.isAssignableFrom(input.javaType())) {
      try {
        input.newPreparer().prepare(text);
      } catch (FunctionException e) {
        throw new BindException(input.argument(), call.name() + ": " + e.getMessage());
      }
    }
    return input;
  }

  private static boolean isNullable(AnnotatedType type) {
    return type.isAnnotationPresent(Nullable.class);
  }
}
