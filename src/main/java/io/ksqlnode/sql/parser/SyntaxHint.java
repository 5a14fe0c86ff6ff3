package io.ksqlnode.sql.parser;

import io.ksqlnode.sql.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;

/** Guesses what the user meant, from the token that the parser could not take. */
record SyntaxHint(Token found, IntervalSet expected, List<Lexeme> tokens) {
  private static final List<String> CLAUSES =
      List.of("FROM", "JOIN", "WINDOW", "WHERE", "GROUP", "PARTITION", "HAVING", "EMIT", "LIMIT");
  private static final List<String> OPTIONAL_WORDS = List.of("WITH", "PRIMARY", "KEY");

  @Nullable String text() {
    return otherDialect()
        .or(this::punctuation)
        .or(this::misspelling)
        .or(this::omission)
        .orElse(null);
  }

  private Optional<String> otherDialect() {
    if (is(-1, "=") && is(0, "=")) {
      return Optional.of("compare with a single =");
    } else if (is(-1, "UNION")) {
      return Optional.of("only UNION ALL is supported");
    } else if (is(-1, "ORDER") || is(0, "ORDER")) {
      return Optional.of("there is no ORDER BY, since a stream never ends");
    } else if (is(-1, "SELECT") && is(0, "DISTINCT")) {
      return Optional.of("for one row of each value, use GROUP BY");
    } else if (is(-1, "AT") && is(0, "TIME")) {
      return Optional.of("for another zone, use CONVERT_TZ or FORMAT_TIMESTAMP");
    } else if (is(-1, "INTERVAL") && found.getType() == SqlLexer.STRING) {
      return Optional.of("add to a time with TIMESTAMPADD(DAYS, 1, time)");
    } else if (is(0, "NOT") && is(1, "NULL")) {
      return Optional.of("any column can hold NULL; filter with IS NOT NULL");
    }
    return Optional.empty();
  }

  private Optional<String> punctuation() {
    if (is(-1, ",") && (is(0, ")") || is(0, "FROM"))) {
      return Optional.of("remove the comma before it");
    } else if (expected.contains(SqlLexer.STRING) && !expected.contains(SqlLexer.IDENTIFIER)) {
      return Optional.of("a string takes single quotes");
    } else if (expected.contains(SqlLexer.QUOTED_NAME) && SyntaxErrors.isWord(found)) {
      return Optional.of(Lexeme.name(found) + " is a reserved word; as a name it needs backquotes");
    }
    return Optional.empty();
  }

  /** A misspelt clause passes for an alias, so that the parser fails only at the next token. */
  private Optional<String> misspelling() {
    List<String> keywords = new ArrayList<>();
    expected.toList().forEach(type -> keywords.add(SyntaxErrors.describe(type)));
    keywords.addAll(CLAUSES);
    keywords.addAll(OPTIONAL_WORDS);
    Token previous = tokens.get(Math.max(0, found.getTokenIndex() - 1));
    return nearest(found, keywords)
        .map(near -> "did you mean " + near + "?")
        .or(
            () ->
                nearest(previous, CLAUSES)
                    .map(near -> "should " + previous.getText() + " be " + near + "?"));
  }

  private static Optional<String> nearest(Token token, List<String> keywords) {
    return token.getType() == SqlLexer.IDENTIFIER && token.getText().length() > 1
        ? Suggestions.nearest(token.getText(), keywords)
        : Optional.empty();
  }

  private Optional<String> omission() {
    if (expected.contains(Token.EOF)) {
      if (is(0, "SELECT")) {
        return Optional.of("is AS missing before it, or a semicolon?");
      }
      return Optional.of(
          CLAUSES.contains(Lexeme.name(found))
              ? "clauses go in the order " + String.join(", ", CLAUSES)
              : "is a semicolon missing before it?");
    }
    boolean endsList =
        expected.contains(SqlLexer.FROM)
            || expected.toList().stream()
                .anyMatch(type -> SyntaxErrors.describe(type).equals("')'"));
    return endsList && (SyntaxErrors.isWord(found) || Lexeme.isQuoted(found))
        ? Optional.of("is a comma missing before it?")
        : Optional.empty();
  }

  /** Whether the token at this distance from the one found has this text. */
  private boolean is(int distance, String text) {
    int index = found.getTokenIndex() + distance;
    return index >= 0
        && index < tokens.size()
        && tokens.get(index).getText().equalsIgnoreCase(text);
  }
}
