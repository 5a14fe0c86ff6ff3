package io.ksqlnode.function.jar;

import io.confluent.ksql.function.udaf.UdafDescription;
import io.confluent.ksql.function.udaf.UdafFactory;
import io.confluent.ksql.function.udf.Udf;
import io.confluent.ksql.function.udf.UdfDescription;
import io.confluent.ksql.function.udtf.Udtf;
import io.confluent.ksql.function.udtf.UdtfDescription;
import io.ksqlnode.function.Description;
import io.ksqlnode.function.Overload;
import io.ksqlnode.function.SqlFunction;
import io.ksqlnode.function.SqlFunction.Kind;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;

/** Reads the annotations of a user's class. */
record FunctionClass(Class<?> type, String name, Description description) {
  static Optional<SqlFunction> read(Class<?> type) {
    UdfDescription udf = type.getAnnotation(UdfDescription.class);
    UdtfDescription udtf = type.getAnnotation(UdtfDescription.class);
    UdafDescription udaf = type.getAnnotation(UdafDescription.class);
    if (udf != null) {
      return Optional.of(of(type, udf.name(), udf.category(), udf.description()).scalar());
    }
    if (udtf != null) {
      return Optional.of(of(type, udtf.name(), udtf.category(), udtf.description()).table());
    }
    return Optional.ofNullable(udaf)
        .map(found -> of(type, found.name(), found.category(), found.description()).aggregate());
  }

  private static FunctionClass of(Class<?> type, String name, String category, String text) {
    return new FunctionClass(
        type, name.toUpperCase(Locale.ROOT), new Description(category, text, "", ""));
  }

  private SqlFunction scalar() {
    return function(
        Kind.SCALAR,
        Udf.class,
        (method, udf) ->
            new UdfMethod(type, method, false, udf.schema(), udf.schemaProvider()).overload(name));
  }

  private SqlFunction table() {
    return function(
        Kind.TABLE,
        Udtf.class,
        (method, udtf) ->
            new UdfMethod(type, method, true, udtf.schema(), udtf.schemaProvider()).overload(name));
  }

  private SqlFunction aggregate() {
    return function(
        Kind.AGGREGATE,
        UdafFactory.class,
        (method, factory) -> new UdafMethod(method, factory).overload(name));
  }

  private <A extends Annotation> SqlFunction function(
      Kind kind, Class<A> mark, BiFunction<Method, A, Overload> reader) {
    List<Overload> overloads = new ArrayList<>();
    for (Method method : type.getMethods()) {
      if (method.isAnnotationPresent(mark) && !method.isBridge()) {
        try {
          method.setAccessible(true);
          overloads.add(reader.apply(method, method.getAnnotation(mark)));
        } catch (InvalidFunctionException e) {
          throw new InvalidFunctionException(
              type.getName() + "." + method.getName() + ": " + e.getMessage());
        }
      }
    }
    if (overloads.isEmpty()) {
      throw new InvalidFunctionException(
          type.getName() + " has no public method with @" + mark.getSimpleName());
    }
    overloads.sort(Comparator.comparing(overload -> overload.signature().toString()));
    return new SqlFunction(name, kind, description, List.copyOf(overloads));
  }
}
