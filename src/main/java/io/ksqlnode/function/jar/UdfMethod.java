package io.ksqlnode.function.jar;

import io.confluent.ksql.function.udf.UdfParameter;
import io.confluent.ksql.schema.ksql.SqlArgument;
import io.ksqlnode.function.Argument;
import io.ksqlnode.function.BindException;
import io.ksqlnode.function.BoundCall;
import io.ksqlnode.function.Call;
import io.ksqlnode.function.Input;
import io.ksqlnode.function.Overload;
import io.ksqlnode.function.Signature;
import io.ksqlnode.function.TypePattern;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.DecimalType;
import java.lang.reflect.Constructor;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One overload of a user's scalar or table function. */
record UdfMethod(
    Class<?> owner, Method method, boolean table, String schema, String schemaProvider) {
  Overload overload(String name) {
    if (table && !method.getReturnType().equals(List.class)) {
      throw new InvalidFunctionException("a table function returns a List");
    }
    Type returned = method.getGenericReturnType();
    TypePattern result =
        JarTypes.pattern(table ? JarTypes.argument(returned, 0) : returned, schema);
    if (!schemaProvider.isEmpty()) {
      Method provider = provider();
      return new Overload(signature(name, result), call -> bind(call, provider));
    }
    if (JarTypes.needsSchema(result)) {
      throw new InvalidFunctionException("its result needs a schema or a schemaProvider");
    }
    return new Overload(signature(name, result), call -> bind(call, null));
  }

  private Signature signature(String name, TypePattern result) {
    return new Signature(
        name, Stream.of(method.getParameters()).map(UdfMethod::parameter).toList(), result);
  }

  static Signature.Parameter parameter(Parameter parameter) {
    UdfParameter described = parameter.getAnnotation(UdfParameter.class);
    Type type = parameter.getParameterizedType();
    if (parameter.isVarArgs()) {
      type =
          type instanceof GenericArrayType array
              ? array.getGenericComponentType()
              : parameter.getType().getComponentType();
    }
    return new Signature.Parameter(
        described == null || described.value().isEmpty() ? parameter.getName() : described.value(),
        JarTypes.pattern(type, described == null ? "" : described.schema()),
        parameter.isVarArgs());
  }

  private Method provider() {
    try {
      Method provider = owner.getMethod(schemaProvider, List.class);
      provider.setAccessible(true);
      return provider;
    } catch (NoSuchMethodException e) {
      throw new InvalidFunctionException(
          "its schemaProvider, " + schemaProvider + ", is not a public method that takes a List");
    }
  }

  /** Nothing says that a jar's function is pure, so it is called for every row. */
  private BoundCall bind(Call call, @Nullable Method provider) throws BindException {
    List<SqlType> types = argumentTypes(call);
    Object instance = UserCode.atBind(call, () -> newInstance(call.name(), call.settings()));
    SqlType result =
        provider == null
            ? call.resultType()
            : UserCode.atBind(call, () -> provided(provider, instance, types));
    Input invoker =
        new Input.State(
            Invoker.class, new Invoker.Site(call.name(), this, types, result, call.settings()));
    return new BoundCall(
        call.name(),
        types,
        result,
        false,
        Invoker.INVOKE,
        List.of(invoker, new Input.Rest(Object[].class, 0, true)));
  }

  /** Each BigDecimal keeps its own scale, where a signature would give them a common one. */
  private static List<SqlType> argumentTypes(Call call) {
    List<SqlType> types = new ArrayList<>(call.argumentTypes());
    for (int i = 0; i < types.size(); i++) {
      if (types.get(i) instanceof DecimalType
          && call.arguments().get(i) instanceof Argument.Value value
          && value.type() instanceof DecimalType own) {
        types.set(i, own);
      }
    }
    return types;
  }

  private static SqlType provided(Method provider, Object instance, List<SqlType> types)
      throws ReflectiveOperationException {
    List<SqlArgument> arguments = JarArguments.of(types);
    // Jars from before SqlArgument existed take the types themselves.
    boolean bare =
        !JarTypes.argument(provider.getGenericParameterTypes()[0], 0).equals(SqlArgument.class);
    List<?> given =
        bare ? arguments.stream().map(each -> each.getSqlType().orElse(null)).toList() : arguments;
    return JarTypes.parse(String.valueOf(provider.invoke(instance, given)));
  }

  Object newInstance(String name, Map<String, String> settings)
      throws ReflectiveOperationException {
    Constructor<?> constructor = owner.getDeclaredConstructor();
    constructor.setAccessible(true);
    return UserCode.configured(constructor.newInstance(), name, settings);
  }
}
