package io.ksqlnode.codegen;

import io.ksqlnode.type.Row;
import io.ksqlnode.type.Text;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/** Random SQL, each piece with a naive evaluator that shares no code with the real one. */
final class RandomExpressions {
  static final Table TABLE = Table.of("i INT, j INT, l BIGINT, s STRING, b BOOLEAN");

  private static final List<Integer> INTS =
      List.of(0, 1, -1, 2, 7, 46_341, Integer.MAX_VALUE, Integer.MIN_VALUE);
  private static final List<Long> LONGS =
      List.of(3_037_000_500L, -4_000_000_000L, Long.MAX_VALUE, Long.MIN_VALUE + 1);
  private static final List<String> STRINGS = List.of("", "a", "ab", "é", "7");

  /** Integers of either size are BigInteger, and strings are String. */
  record Piece(String sql, Function<Row, Object> evaluator) {
    Object on(Row row) {
      return evaluator.apply(row);
    }
  }

  private final Random random;
  private int failures;

  RandomExpressions(Random random) {
    this.random = random;
  }

  static Object naive(Object value) {
    if (value instanceof Number number) {
      return BigInteger.valueOf(number.longValue());
    }
    return value instanceof Text ? value.toString() : value;
  }

  /** How many evaluations have failed since this was last asked. */
  int takeFailures() {
    int taken = failures;
    failures = 0;
    return taken;
  }

  Row row() {
    return Row.of(
        orNull(pick(INTS)),
        orNull(random.nextInt(5)),
        orNull(pick(LONGS)),
        orNull(Text.of(pick(STRINGS))),
        orNull(random.nextBoolean()));
  }

  Piece any(int depth) {
    return oneOf(
        () -> integer(depth, 32),
        () -> integer(depth, 64),
        () -> string(depth),
        () -> truth(depth));
  }

  private Piece integer(int depth, int bits) {
    if (depth == 0) {
      return bits == 32
          ? oneOf(() -> column("i", 0), () -> column("j", 1), () -> literal(pick(INTS)))
          : oneOf(() -> column("l", 2), () -> literal(pick(LONGS)));
    }
    Supplier<Piece> same = () -> integer(random.nextInt(depth), bits);
    Supplier<Piece> narrow = () -> integer(depth - 1, 32);
    return oneOf(
        () -> arithmetic(same.get(), "+", narrow.get(), BigInteger::add, bits),
        () -> arithmetic(narrow.get(), "-", same.get(), BigInteger::subtract, bits),
        () -> arithmetic(same.get(), "*", same.get(), BigInteger::multiply, bits),
        () -> arithmetic(same.get(), "/", narrow.get(), BigInteger::divide, bits),
        () -> arithmetic(same.get(), "%", same.get(), BigInteger::remainder, bits),
        () -> cast(integer(depth - 1, 96 - bits), bits),
        () -> choice(depth, same));
  }

  private Piece string(int depth) {
    if (depth == 0) {
      String text = pick(STRINGS);
      return oneOf(() -> column("s", 3), () -> new Piece("'" + text + "'", row -> text));
    }
    return oneOf(
        () -> binary(string(depth - 1), "+", string(0), null, (a, b) -> a + "" + b),
        () -> unary("CAST(%s AS STRING)", integer(depth - 1, 64), Object::toString),
        () -> choice(depth, () -> string(random.nextInt(depth))));
  }

  private Piece truth(int depth) {
    if (depth == 0) {
      return oneOf(() -> column("b", 4), () -> literal(random.nextBoolean()));
    }
    Supplier<Piece> number = () -> integer(depth - 1, pick(List.of(32, 64)));
    Supplier<Piece> side = random.nextBoolean() ? number : () -> string(depth - 1);
    return oneOf(
        () -> compare(side, "=", order -> order == 0),
        () -> compare(side, "<>", order -> order != 0),
        () -> compare(side, "<", order -> order < 0),
        () -> compare(side, ">=", order -> order >= 0),
        () -> distinct(side.get(), side.get()),
        () -> in(number.get(), integer(0, 32), integer(0, 64)),
        () -> logic(truth(depth - 1), false, truth(depth - 1)),
        () -> logic(truth(depth - 1), true, truth(depth - 1)),
        () -> unary("(NOT %s)", truth(depth - 1), value -> !(Boolean) value),
        () -> choice(depth, () -> truth(depth - 1)));
  }

  private Piece choice(int depth, Supplier<Piece> result) {
    Piece first = result.get();
    Piece second = result.get();
    if (random.nextBoolean()) {
      return new Piece(
          "COALESCE(%s, %s)".formatted(first.sql, second.sql),
          row -> {
            Object value = first.on(row);
            return value == null ? second.on(row) : value;
          });
    }
    Piece test = truth(depth - 1);
    return new Piece(
        "CASE WHEN %s THEN %s ELSE %s END".formatted(test.sql, first.sql, second.sql),
        row -> Boolean.TRUE.equals(test.on(row)) ? first.on(row) : second.on(row));
  }

  private Piece arithmetic(Piece a, String sign, Piece b, BinaryOperator<BigInteger> by, int bits) {
    return binary(
        a,
        sign,
        b,
        null,
        (x, y) ->
            "/%".contains(sign) && y.equals(BigInteger.ZERO)
                ? fail()
                : fit(by.apply((BigInteger) x, (BigInteger) y), bits));
  }

  private Piece cast(Piece value, int bits) {
    String sql = bits == 32 ? "CAST(%s AS INT)" : "CAST(%s AS BIGINT)";
    return unary(sql, value, number -> fit((BigInteger) number, bits));
  }

  private Piece compare(Supplier<Piece> side, String sign, IntPredicate holds) {
    return binary(
        side.get(),
        sign,
        side.get(),
        false,
        (a, b) ->
            holds.test(
                a instanceof String text
                    ? text.compareTo((String) b)
                    : ((BigInteger) a).compareTo((BigInteger) b)));
  }

  private static Piece distinct(Piece a, Piece b) {
    return new Piece(
        "(%s IS DISTINCT FROM %s)".formatted(a.sql, b.sql),
        row -> !Objects.equals(a.on(row), b.on(row)));
  }

  private static Piece in(Piece value, Piece a, Piece b) {
    return new Piece(
        "(%s IN (%s, NULL, %s))".formatted(value.sql, a.sql, b.sql),
        row -> {
          Object wanted = value.on(row);
          return wanted != null && (wanted.equals(a.on(row)) || wanted.equals(b.on(row)));
        });
  }

  private static Piece logic(Piece a, Boolean decisive, Piece b) {
    return new Piece(
        "(" + a.sql + (decisive ? " OR " : " AND ") + b.sql + ")",
        row -> {
          List<Object> seen = new ArrayList<>();
          for (Piece operand : List.of(a, b)) {
            seen.add(operand.on(row));
            if (seen.contains(decisive)) {
              return decisive;
            }
          }
          return seen.contains(null) ? null : !decisive;
        });
  }

  private static Piece binary(
      Piece a, String sign, Piece b, Object ifNull, BiFunction<Object, Object, Object> by) {
    return new Piece(
        "(" + a.sql + " " + sign + " " + b.sql + ")",
        row -> {
          Object left = a.on(row);
          Object right = b.on(row);
          return left == null || right == null ? ifNull : by.apply(left, right);
        });
  }

  private static Piece unary(String sql, Piece operand, Function<Object, Object> by) {
    return new Piece(
        sql.formatted(operand.sql),
        operand.evaluator.andThen(value -> value == null ? null : by.apply(value)));
  }

  private static Piece column(String name, int index) {
    return new Piece(name, row -> naive(row.get(index)));
  }

  private static Piece literal(Object value) {
    return new Piece(value.toString(), row -> naive(value));
  }

  private Object fit(BigInteger value, int bits) {
    return value.bitLength() < bits ? value : fail();
  }

  private Object fail() {
    failures++;
    return null;
  }

  @SafeVarargs
  private Piece oneOf(Supplier<Piece>... choices) {
    return choices[random.nextInt(choices.length)].get();
  }

  private <T> T pick(List<T> values) {
    return values.get(random.nextInt(values.size()));
  }

  private Object orNull(Object value) {
    return random.nextInt(5) == 0 ? null : value;
  }
}
