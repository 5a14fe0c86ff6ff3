package io.ksqlnode.sql.parser;

import static io.ksqlnode.sql.parser.Lexeme.span;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Expression.Literal;
import io.ksqlnode.sql.tree.Name;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds the leaves of the syntax tree: names, constants and durations. */
final class Literals {
  static final int MAX_DIGITS = 1000;

  private static final List<TimeUnit> UNITS =
      List.of(
          TimeUnit.MILLISECONDS, TimeUnit.SECONDS, TimeUnit.MINUTES, TimeUnit.HOURS, TimeUnit.DAYS);

  private Literals() {}

  /** The name in a rule of one token. */
  static Name name(ParserRuleContext word) {
    String text = Lexeme.name(word.getStart());
    if (text.isEmpty()) {
      throw SyntaxErrors.at(span(word), "a name cannot be empty")
          .withHint("a string takes single quotes")
          .exception();
    }
    return new Name(text, span(word));
  }

  static Name upperCaseName(ParserRuleContext word) {
    return new Name(name(word).text().toUpperCase(Locale.ROOT), span(word));
  }

  static List<Name> names(SqlParser.@Nullable NamesContext list) {
    return list == null ? List.of() : list.name().stream().map(Literals::name).toList();
  }

  static Literal literal(SqlParser.LiteralContext literal) {
    boolean signed = literal.getChildCount() > 1;
    if (signed && !isNumber(literal.getStop())) {
      throw SyntaxErrors.at(span(literal), "only a number can have a sign").exception();
    }
    return constant(signed ? literal.getStart().getText() : "", literal.getStop(), span(literal));
  }

  /** A literal's value as a setting or a variable has it. */
  static String text(SqlParser.LiteralContext literal) {
    return literal(literal).value() instanceof String text ? text : literal.getText();
  }

  static boolean isNumber(Token token) {
    int type = token.getType();
    return type == SqlLexer.INTEGER || type == SqlLexer.DECIMAL || type == SqlLexer.DOUBLE;
  }

  static Literal constant(String sign, Token token, Span span) {
    return switch (token.getType()) {
      case SqlLexer.NULL -> new Literal(null, span);
      case SqlLexer.TRUE -> new Literal(true, span);
      case SqlLexer.FALSE -> new Literal(false, span);
      case SqlLexer.STRING -> new Literal(Lexeme.unquoted(token), span);
      default -> new Literal(number(sign + token.getText(), token.getType(), span), span);
    };
  }

  private static Number number(String text, int type, Span span) {
    if (text.length() > MAX_DIGITS) {
      throw outOfRange(span, "a number can have " + MAX_DIGITS + " digits");
    }
    if (type == SqlLexer.DOUBLE) {
      double value = Double.parseDouble(text);
      if (Double.isInfinite(value)) {
        throw outOfRange(span, "a DOUBLE is at most " + Double.MAX_VALUE);
      }
      return value;
    }
    BigDecimal exact = new BigDecimal(text);
    if (type == SqlLexer.DECIMAL) {
      return exact;
    }
    int bits = exact.toBigInteger().bitLength();
    if (bits >= Long.SIZE) {
      throw outOfRange(span, "it does not fit a BIGINT; end it with .0 to make it a DECIMAL");
    }
    if (bits >= Integer.SIZE) {
      return exact.longValue();
    }
    return exact.intValue();
  }

  static int integer(Token digits) {
    if (number(digits.getText(), SqlLexer.INTEGER, span(digits)) instanceof Integer value) {
      return value;
    }
    throw outOfRange(span(digits), "it can be at most " + Integer.MAX_VALUE);
  }

  static Duration duration(SqlParser.DurationContext duration) {
    Name word = upperCaseName(duration.name());
    TimeUnit unit = timeUnit(word.text()).orElseThrow(() -> unknownUnit(word, UNITS));
    Number count = number(duration.INTEGER().getText(), SqlLexer.INTEGER, span(duration));
    if (count.longValue() > Long.MAX_VALUE / unit.toMillis(1)) {
      throw outOfRange(span(duration), "its milliseconds must fit a BIGINT");
    }
    return Duration.ofMillis(unit.toMillis(count.longValue()));
  }

  static @Nullable Duration optionalDuration(SqlParser.@Nullable DurationContext duration) {
    return duration == null ? null : duration(duration);
  }

  static Optional<TimeUnit> timeUnit(String word) {
    return UNITS.stream()
        .filter(unit -> unit.name().equals(word) || unit.name().equals(word + "S"))
        .findFirst();
  }

  /** The constant that a word names, in the singular or the plural. */
  static <E extends Enum<E>> E unit(Name word, E[] units) {
    return Arrays.stream(units)
        .filter(unit -> word.text().equals(unit.name()) || word.text().equals(unit.name() + "S"))
        .findFirst()
        .orElseThrow(() -> unknownUnit(word, List.of(units)));
  }

  private static DiagnosticException unknownUnit(Name word, List<? extends Enum<?>> units) {
    List<String> names = units.stream().map(Enum::name).toList();
    return SyntaxErrors.at(word.span(), word + " is not a unit of time here")
        .withHint(SyntaxErrors.choose(word.text(), names))
        .exception();
  }

  private static DiagnosticException outOfRange(Span span, String hint) {
    return Diagnostic.error("out-of-range", "this number is too large", span)
        .withHint(hint)
        .exception();
  }
}
