package io.ksqlnode.sql.parser;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.antlr.v4.runtime.NoViableAltException;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.atn.ATNConfig;
import org.antlr.v4.runtime.misc.IntervalSet;

/** Puts the parser's failures into words. */
final class SyntaxErrors {
  private static final ATN GRAMMAR = SqlParser._ATN;
  private static final String TYPOGRAPHIC_QUOTES = "‘’‚‛“”„‟′″«»´";
  private static final int MAX_LISTED = 6;

  private SyntaxErrors() {}

  static Diagnostic at(Span span, String message) {
    return Diagnostic.error("syntax", message, span);
  }

  /** {@code A, B or C}. */
  private static String either(List<String> choices) {
    int last = choices.size() - 1;
    return last == 0
        ? choices.get(0)
        : String.join(", ", choices.subList(0, last)) + " or " + choices.get(last);
  }

  /** A hint for a word that is none of the choices: the nearest, or else all of them. */
  static String choose(String word, List<String> choices) {
    String near = Suggestions.didYouMean(word, choices);
    return near != null ? near : "use " + either(choices);
  }

  static Diagnostic explain(RecognitionException failure, List<Lexeme> tokens) {
    return badToken(failure.getOffendingToken()).orElseGet(() -> unexpected(failure, tokens));
  }

  /** What is wrong with a token that no statement can hold. */
  private static Optional<Diagnostic> badToken(Token token) {
    Span span = Lexeme.span(token);
    return Optional.ofNullable(
        switch (token.getType()) {
          case SqlLexer.OPEN_STRING ->
              at(span, "this string never ends").withHint("close it with '; a quote inside is ''");
          case SqlLexer.OPEN_COMMENT ->
              at(span, "this comment never ends").withHint("close it with */");
          case SqlLexer.STRAY -> stray(span, token.getText());
          default -> null;
        });
  }

  private static Diagnostic stray(Span span, String character) {
    if (TYPOGRAPHIC_QUOTES.contains(character)) {
      return at(span, character + " is a typographic quote")
          .withHint("use a plain ' around a string, and ` or \" around a name");
    }
    return switch (character) {
      case "`", "\"" ->
          at(span, "this quoted name never ends").withHint("close it with " + character);
      case "#" -> at(span, "# does not start a comment").withHint("use --");
      case "$" -> at(span, "this is not a variable").withHint("write one as ${name}");
      case "\\" -> at(span, "a backslash can only end a line");
      default -> {
        int codePoint = span.file().text().codePointAt(span.start());
        String name = Character.getName(codePoint);
        yield at(
            span,
            "unexpected character U+%04X%s"
                .formatted(
                    codePoint, name == null ? "" : " (" + name.toLowerCase(Locale.ROOT) + ")"));
      }
    };
  }

  /** A failed look-ahead knows what it could have taken only from its last states. */
  private static IntervalSet expected(RecognitionException failure) {
    if (!(failure instanceof NoViableAltException lookAhead)
        || lookAhead.getDeadEndConfigs() == null) {
      return failure.getExpectedTokens();
    }
    IntervalSet expected = new IntervalSet();
    for (ATNConfig config : lookAhead.getDeadEndConfigs()) {
      expected.addAll(GRAMMAR.nextTokens(config.state));
    }
    expected.remove(Token.EPSILON);
    return expected;
  }

  private static Diagnostic unexpected(RecognitionException failure, List<Lexeme> tokens) {
    Token found = failure.getOffendingToken();
    IntervalSet expected = expected(failure);
    boolean inType =
        failure.getCtx() instanceof SqlParser.TypeContext type && type.getStart().equals(found);
    List<String> choices = choices(expected, inType);
    String wanted =
        found.getTokenIndex() == 0 && expected.contains(SqlLexer.CREATE) ? "a statement" : null;
    if (wanted == null && !choices.isEmpty() && choices.size() <= MAX_LISTED) {
      wanted = either(choices);
    }
    String message =
        wanted == null
            ? "did not expect " + describe(found)
            : "expected " + wanted + ", but found " + describe(found);
    return at(Lexeme.span(found), message).withHint(new SyntaxHint(found, expected, tokens).text());
  }

  /** The expected tokens in words, with all that can start a name or an expression as one. */
  private static List<String> choices(IntervalSet expected, boolean inType) {
    List<String> choices = new ArrayList<>();
    IntervalSet rest = expected;
    if (expected.contains(SqlLexer.CASE)) {
      choices.add("an expression");
      rest =
          rest.subtract(starts(SqlParser.RULE_argument))
              .subtract(IntervalSet.of(SqlLexer.DISTINCT));
    } else if (expected.contains(SqlLexer.TRUE)) {
      choices.add("a string, a number, TRUE or FALSE");
      rest = rest.subtract(starts(SqlParser.RULE_literal));
    } else if (expected.contains(SqlLexer.QUOTED_NAME)) {
      choices.add(inType ? "a type" : "a name");
      rest = rest.subtract(starts(SqlParser.RULE_name));
    }
    rest.toList().forEach(type -> choices.add(describe(type)));
    return choices;
  }

  private static IntervalSet starts(int rule) {
    return GRAMMAR.nextTokens(GRAMMAR.ruleToStartState[rule]);
  }

  static String describe(int type) {
    return switch (type) {
      case Token.EOF -> "the end of the statement";
      case SqlLexer.STRING -> "a string";
      case SqlLexer.INTEGER -> "a whole number";
      case SqlLexer.IDENTIFIER -> "a name";
      default -> {
        String literal = SqlLexer.VOCABULARY.getDisplayName(type);
        yield Character.isLetter(literal.charAt(1)) ? literal.replace("'", "") : literal;
      }
    };
  }

  /** A string is not repeated, since it may be a secret. */
  private static String describe(Token token) {
    return switch (token.getType()) {
      case Token.EOF, SqlLexer.STRING -> describe(token.getType());
      case SqlLexer.QUOTED_NAME -> "a quoted name";
      default -> isWord(token) ? token.getText() : "'" + token.getText() + "'";
    };
  }

  static boolean isWord(Token token) {
    return !token.getText().isEmpty() && Character.isLetter(token.getText().charAt(0));
  }
}
