package io.ksqlnode.function.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.function.Argument;
import io.ksqlnode.function.BoundCall;
import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.Input;
import io.ksqlnode.function.Lambda;
import io.ksqlnode.function.Overload;
import io.ksqlnode.function.SqlFunction;
import io.ksqlnode.function.TypePattern;
import io.ksqlnode.function.TypePattern.ArrayOf;
import io.ksqlnode.function.TypePattern.Exact;
import io.ksqlnode.function.TypePattern.MapOf;
import io.ksqlnode.type.BinaryCodec;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.Text;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.math.BigDecimal;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Whatever a row holds, each overload gives a value of its type or a FunctionException. */
class AwkwardArgumentsTest {
  private static final int TRIES = 300;
  private static final List<String> STRINGS =
      List.of(
          "",
          "a",
          "é😀",
          "\0\0\0{",
          "%",
          "%C3",
          "$",
          "$1",
          "\\",
          "\\ud800",
          "(",
          "a*",
          "[",
          "\\x{1}",
          "\\p{}",
          "'",
          "hex",
          "utf8",
          "ascii",
          "base64",
          "DESC",
          "KM",
          "LITTLE_ENDIAN",
          "UTC",
          "-18:00",
          "Pacific/Apia",
          "yyyy-MM-dd",
          "u",
          "HH",
          "D",
          "pH",
          "0000-00-00",
          "+999999999",
          "366",
          "2024-02-29",
          "$.a[0]",
          "$[0]",
          "[1e9999999999]",
          "[\"\\ud800x\"]",
          "{\"\\udc00\": 1}",
          "{\"a\": [",
          "[".repeat(2000),
          "http://h:99999999999/?%ff=&#",
          "0x");
  private static final List<Long> NUMBERS =
      List.of(
          0L,
          1L,
          -1L,
          2L,
          40L,
          (long) Integer.MIN_VALUE,
          (long) Integer.MAX_VALUE,
          Long.MIN_VALUE,
          Long.MAX_VALUE);
  private static final List<Double> REALS =
      List.of(
          0.0,
          -0.0,
          0.5,
          -90.0,
          180.0,
          Double.NaN,
          Double.MAX_VALUE,
          Double.MIN_VALUE,
          Double.NEGATIVE_INFINITY);

  private final Random random = new Random(1);

  @TestFactory
  Stream<DynamicTest> noOverloadCrashes() {
    return BuiltIns.CATALOG.all().stream()
        .filter(function -> function.kind() == SqlFunction.Kind.SCALAR)
        .map(function -> DynamicTest.dynamicTest(function.name(), () -> check(function)));
  }

  private void check(SqlFunction function) throws Throwable {
    for (Overload overload : function.overloads()) {
      List<Argument> arguments =
          overload.signature().parameters().stream().map(each -> argument(each.type())).toList();
      BoundCall call = function.bind(arguments, Map.of(), BoundCall.class);
      for (int i = 0; i < TRIES; i++) {
        try {
          checkValue(call.resultType(), invoke(call));
        } catch (FunctionException e) {
          assertThat(e.getMessage()).doesNotContain("😀", "\\ud800", "999999999");
        }
      }
    }
  }

  private @Nullable Object invoke(BoundCall call) throws Throwable {
    try {
      return call.method()
          .invoke(null, call.inputs().stream().map(input -> input(input, call)).toArray());
    } catch (InvocationTargetException e) {
      throw e.getCause() == null ? e : e.getCause();
    }
  }

  private static void checkValue(SqlType type, @Nullable Object value) {
    ByteSink bytes = new ByteSink();
    BinaryCodec.writeValue(type, value, bytes);
    assertThat(BinaryCodec.readValue(type, new ByteSource(bytes.toByteArray()))).isEqualTo(value);
    if (value instanceof Text text) {
      assertThat(Text.of(text.toString())).as("well-formed UTF-8").isEqualTo(text);
    }
  }

  private static Argument argument(TypePattern pattern) {
    if (pattern instanceof TypePattern.LambdaOf lambda) {
      return new Argument.Lambda(lambda.parameters().size(), parameters -> SqlType.NULL);
    }
    return pattern instanceof TypePattern.Unit
        ? new Argument.Unit(ChronoUnit.DAYS)
        : new Argument.Value(type(pattern), null);
  }

  private static SqlType type(TypePattern pattern) {
    if (pattern instanceof Exact exact) {
      return exact.type();
    }
    if (pattern instanceof ArrayOf array) {
      return new ArrayType(type(array.element()));
    }
    if (pattern instanceof MapOf map) {
      return new MapType(SqlType.STRING, type(map.value()));
    }
    return pattern.equals(TypePattern.DECIMAL) ? new DecimalType(20, 1) : SqlType.INTEGER;
  }

  private @Nullable Object input(Input input, BoundCall call) {
    if (input instanceof Input.Value value) {
      return value(call.argumentTypes().get(value.argument()), value.nullable());
    }
    if (input instanceof Input.Rest rest) {
      Object array = Array.newInstance(rest.javaType().getComponentType(), 1);
      Array.set(array, 0, value(call.argumentTypes().get(rest.firstArgument()), rest.nullable()));
      return array;
    }
    if (input instanceof Input.Prepared prepared) {
      return prepared.newPreparer().prepare(Text.of(any(STRINGS)));
    }
    return input instanceof Input.Constant constant ? constant.value() : (Lambda) (a, b, c) -> null;
  }

  private @Nullable Object value(SqlType type, boolean nullable) {
    if (nullable && random.nextInt(5) == 0) {
      return null;
    }
    return switch (type.kind()) {
      case BOOLEAN -> random.nextBoolean();
      case INTEGER, DATE -> any(NUMBERS).intValue();
      case TIME -> random.nextInt(86_400_000);
      case BIGINT, TIMESTAMP -> any(NUMBERS);
      case DOUBLE -> any(REALS);
      case DECIMAL -> BigDecimal.valueOf(any(NUMBERS), 1);
      case STRING -> Text.of(any(STRINGS));
      case BYTES -> Blob.of(any(STRINGS).getBytes(UTF_8));
      case ARRAY ->
          Stream.generate(() -> value(((ArrayType) type).element(), true))
              .limit(random.nextInt(3))
              .toList();
      default ->
          Collections.singletonMap(Text.of(any(STRINGS)), value(((MapType) type).value(), true));
    };
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
