package io.ksqlnode.function.jar;

import io.confluent.ksql.function.udaf.TableUdaf;
import io.confluent.ksql.function.udaf.Udaf;
import io.confluent.ksql.function.udaf.UdafFactory;
import io.ksqlnode.function.Argument;
import io.ksqlnode.function.BindException;
import io.ksqlnode.function.Call;
import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.Overload;
import io.ksqlnode.function.Signature;
import io.ksqlnode.function.TypePattern;
import io.ksqlnode.function.aggregate.BoundAggregate;
import io.ksqlnode.function.operator.Casts;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.MapType;
import java.lang.annotation.AnnotationTypeMismatchException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One overload of a user's aggregate function. */
final class UdafMethod {
  private final Method method;
  private final UdafInput input;
  private final List<String> inputSchemas;
  private final TypePattern state;
  private final TypePattern result;

  UdafMethod(Method method, UdafFactory factory) {
    if (!Modifier.isStatic(method.getModifiers()) || method.isVarArgs()) {
      throw new InvalidFunctionException(
          "a factory is static, and has a fixed number of parameters");
    }
    Type udaf = udafType(method.getGenericReturnType());
    this.method = method;
    input = UdafInput.of(JarTypes.argument(udaf, 0));
    inputSchemas = inputSchemas(factory);
    state = JarTypes.pattern(JarTypes.argument(udaf, 1), factory.aggregateSchema());
    result = JarTypes.pattern(JarTypes.argument(udaf, 2), factory.returnSchema());
  }

  /** {@code Udaf<I, A, O>} itself, or as the returned class implements it. */
  private static Type udafType(Type returned) {
    Type[] interfaces =
        JarTypes.rawType(returned) instanceof Class<?> type
            ? type.getGenericInterfaces()
            : new Type[0];
    return Stream.concat(Stream.of(returned), Stream.of(interfaces))
        .filter(type -> List.<Type>of(Udaf.class, TableUdaf.class).contains(JarTypes.rawType(type)))
        .findFirst()
        .orElseThrow(() -> new InvalidFunctionException("a factory returns a Udaf or a TableUdaf"));
  }

  private static List<String> inputSchemas(UdafFactory factory) {
    try {
      return List.of(factory.paramSchema());
    } catch (AnnotationTypeMismatchException e) {
      // Older jars hold one string, not an array. The JDK gives it only as "class[value]".
      String found = e.foundType();
      return List.of(found.substring(found.indexOf('[') + 1, found.lastIndexOf(']')));
    }
  }

  Overload overload(String name) {
    List<Signature.Parameter> parameters = new ArrayList<>(input.parameters(inputSchemas));
    Stream.of(method.getParameters()).map(UdfMethod::parameter).forEach(parameters::add);
    return new Overload(new Signature(name, List.copyOf(parameters), result), this::bind);
  }

  private BoundAggregate bind(Call call) throws BindException {
    int columns = call.arguments().size() - method.getParameterCount();
    List<SqlType> perRow = List.copyOf(call.argumentTypes().subList(0, columns));
    List<Object> literals = new ArrayList<>();
    List<@Nullable Object> javaLiterals = new ArrayList<>();
    for (int i = columns; i < call.arguments().size(); i++) {
      literals.add(call.requireConstant(i));
      javaLiterals.add(literal(call, i));
    }
    Supplier<Udaf<?, ?, ?>> instances = () -> newInstance(call, javaLiterals.toArray());
    Udaf<?, ?, ?> sample = UserCode.atBind(call, instances::get);
    SqlType stateType =
        UserCode.atBind(call, () -> type(sample.getAggregateSqlType(), state, "aggregateSchema"));
    SqlType resultType =
        UserCode.atBind(call, () -> type(sample.getReturnSqlType(), result, "returnSchema"));
    // A deploy compares literals, and so refuses a new jar that would misread the stored state.
    literals.add("state " + stateType);
    UdafCall udaf = new UdafCall(call.name(), instances, input, perRow, stateType, resultType);
    return new BoundAggregate(
        call.name(),
        perRow,
        List.copyOf(literals),
        resultType,
        false,
        sample instanceof TableUdaf
            ? () -> new UdafAccumulator.Undoing(udaf)
            : () -> new UdafAccumulator(udaf));
  }

  /** A literal comes as it was written: perhaps as a narrower number, or a time as text. */
  private static @Nullable Object literal(Call call, int argument) throws BindException {
    Object constant = call.requireConstant(argument);
    SqlType written = ((Argument.Value) call.arguments().get(argument)).type();
    SqlType wanted = call.argumentTypes().get(argument);
    if (wanted instanceof DecimalType) {
      return new BigDecimal(constant.toString());
    }
    try {
      return JavaForm.of(wanted).java(Casts.find(written, wanted).orElseThrow().apply(constant));
    } catch (FunctionException e) {
      throw new BindException(argument, call.name() + ": " + e.getMessage());
    }
  }

  private Udaf<?, ?, ?> newInstance(Call call, @Nullable Object[] literals) {
    try {
      Udaf<?, ?, ?> udaf =
          UserCode.configured(
              (Udaf<?, ?, ?>) method.invoke(null, literals), call.name(), call.settings());
      udaf.initializeTypeArguments(JarArguments.of(call.argumentTypes()));
      return udaf;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The type that the instance names, or else the declared one, which must then be complete. */
  private static SqlType type(Optional<?> named, TypePattern declared, String attribute) {
    return named
        .map(type -> JarTypes.parse(type.toString()))
        .orElseGet(() -> complete(declared, attribute));
  }

  private static SqlType complete(TypePattern pattern, String attribute) {
    if (pattern instanceof TypePattern.Exact exact) {
      return exact.type();
    }
    if (pattern instanceof TypePattern.ArrayOf array) {
      return new ArrayType(complete(array.element(), attribute));
    }
    if (pattern instanceof TypePattern.MapOf map) {
      return new MapType(complete(map.key(), attribute), complete(map.value(), attribute));
    }
    throw new InvalidFunctionException("its factory needs the attribute " + attribute);
  }
}
