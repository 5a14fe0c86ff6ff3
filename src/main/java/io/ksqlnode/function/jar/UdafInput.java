package io.ksqlnode.function.jar;

import io.confluent.ksql.function.udaf.VariadicArgs;
import io.confluent.ksql.util.Pair;
import io.confluent.ksql.util.Triple;
import io.ksqlnode.function.Signature;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The input type of a user's aggregate function: one part, or a Pair or Triple of them.
 *
 * @param variadic the part that takes any number of columns, or -1
 */
record UdafInput(List<Type> parts, int variadic) {
  static UdafInput of(Type input) {
    List<Type> parts =
        List.of(Pair.class, Triple.class).contains(JarTypes.rawType(input))
                && input instanceof ParameterizedType tuple
            ? List.of(tuple.getActualTypeArguments())
            : List.of(input);
    return new UdafInput(
        parts, parts.stream().map(JarTypes::rawType).toList().indexOf(VariadicArgs.class));
  }

  List<Signature.Parameter> parameters(List<String> schemas) {
    List<Signature.Parameter> parameters = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      Type type = i == variadic ? JarTypes.argument(parts.get(i), 0) : parts.get(i);
      String schema = i < schemas.size() ? schemas.get(i) : "";
      String name = "value" + (i == 0 ? "" : i + 1);
      parameters.add(new Signature.Parameter(name, JarTypes.pattern(type, schema), i == variadic));
    }
    return parameters;
  }

  /** Makes the input from the values of its columns, in a list that it may change. */
  @Nullable Object from(List<@Nullable Object> values) {
    if (variadic >= 0) {
      List<@Nullable Object> many =
          values.subList(variadic, variadic + values.size() - parts.size() + 1);
      VariadicArgs<?> gathered = new VariadicArgs<>(many);
      many.clear();
      values.add(variadic, gathered);
    }
    return switch (parts.size()) {
      case 1 -> values.get(0);
      case 2 -> Pair.of(values.get(0), values.get(1));
      default -> Triple.of(values.get(0), values.get(1), values.get(2));
    };
  }
}
