package io.ksqlnode.sql.tree;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.parser.Expressions;
import io.ksqlnode.sql.parser.Parser;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PrinterTest {
  private static final Span NONE = Span.NONE;

  static Stream<Arguments> statements() throws IOException {
    List<String> lines =
        Files.readAllLines(Path.of("src/test/resources/sql/statements.txt")).stream()
            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
            .toList();
    return IntStream.range(0, lines.size() / 2)
        .mapToObj(i -> Arguments.of(lines.get(2 * i), lines.get(2 * i + 1)));
  }

  @ParameterizedTest
  @MethodSource("statements")
  void normalisesEveryKindOfStatement(String written, String normalised) {
    assertThat(Printer.print(Parser.statement(written))).isEqualTo(normalised);
    assertThat(Printer.print(Parser.statement(normalised + ";"))).isEqualTo(normalised);
  }

  @net.jqwik.api.Property(tries = 500, seed = "1")
  void printedExpressionParsesToTheSameTree(@ForAll("expressions") Expression expression) {
    assertThat(Expressions.parse(Printer.print(expression)))
        .usingRecursiveComparison()
        .withStrictTypeChecking()
        .ignoringFieldsOfTypes(Span.class)
        .isEqualTo(expression);
  }

  @Provide
  Arbitrary<Expression> expressions() {
    return Arbitraries.recursive(PrinterTest::leaves, PrinterTest::around, 0, 3);
  }

  private static Arbitrary<String> texts() {
    return Arbitraries.strings().withChars("aZ1 '`\"\\;-/*${}é").ofMinLength(1).ofMaxLength(6);
  }

  private static Arbitrary<Name> names() {
    return Arbitraries.oneOf(texts(), Arbitraries.of("SELECT", "DAYS", "😀"))
        .map(text -> new Name(text, NONE));
  }

  private static Arbitrary<Expression> leaves() {
    Arbitrary<Object> values =
        Arbitraries.oneOf(
            texts(),
            Arbitraries.integers(),
            Arbitraries.doubles(),
            Arbitraries.of(true, Long.MIN_VALUE, new BigDecimal("-0.010"), BigDecimal.TEN));
    return Arbitraries.oneOf(
        values.map(value -> new Expression.Literal(value, NONE)),
        names().map(name -> new Expression.Column(null, name, NONE)));
  }

  private static Arbitrary<Expression> around(Arbitrary<Expression> inner) {
    return Combinators.combine(
            inner,
            inner,
            names(),
            Arbitraries.of(BinaryOperator.class),
            Arbitraries.of(UnaryOperator.class))
        .flatAs(
            (a, b, name, binary, unary) ->
                Arbitraries.of(
                    new Expression.Binary(binary, unchained(binary, a), unchained(binary, b), NONE),
                    new Expression.Unary(unary, a, NONE),
                    new Expression.Between(a, b, a, NONE),
                    new Expression.In(a, List.of(b), NONE),
                    new Expression.Like(a, b, '\'', NONE),
                    new Expression.Subscript(a, b, NONE),
                    new Expression.Dereference(a, name, NONE),
                    new Expression.Case(a, List.of(new Expression.When(b, a)), b, NONE),
                    new Expression.Call(
                        new Name("F", NONE),
                        false,
                        List.of(a, new Expression.Lambda(List.of(name), b, NONE)),
                        NONE)));
  }

  /** The parser rebalances a chain of ANDs or ORs, so break it. */
  private static Expression unchained(BinaryOperator operator, Expression operand) {
    boolean logical = operator == BinaryOperator.AND || operator == BinaryOperator.OR;
    return logical && operand instanceof Expression.Binary binary && binary.operator() == operator
        ? new Expression.Unary(UnaryOperator.NOT, operand, NONE)
        : operand;
  }
}
