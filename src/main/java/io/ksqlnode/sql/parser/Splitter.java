package io.ksqlnode.sql.parser;

import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Cuts a file into statements before parsing, so that a mistake in one hides none in the next. */
final class Splitter {
  private static final Set<Integer> BEFORE_A_DECLARED_NAME =
      Set.of(SqlLexer.STREAM, SqlLexer.TABLE, SqlLexer.TYPE);

  private Splitter() {}

  /** The tokens of each statement, without its semicolon. */
  static List<List<Lexeme>> split(Span source, Diagnostics diagnostics) {
    List<Lexeme> tokens = Lexeme.scan(source);
    List<List<Lexeme>> statements = new ArrayList<>();
    int start = 0;
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.get(i).getType() == SqlLexer.SEMICOLON) {
        statements.add(tokens.subList(start, i));
        start = i + 1;
      } else if (i > start && startsAnother(tokens, i)) {
        Span last = tokens.get(i - 1).span();
        diagnostics.add(
            SyntaxErrors.at(
                    new Span(last.file(), last.end(), last.end()), "the statement is not ended")
                .withHint("add a semicolon"));
        statements.add(tokens.subList(start, i));
        start = i;
      }
    }
    statements.add(tokens.subList(start, tokens.size()));
    statements.removeIf(List::isEmpty);
    return statements;
  }

  private static boolean startsAnother(List<Lexeme> tokens, int at) {
    if (at + 1 == tokens.size() || tokens.get(at - 1).getType() == SqlLexer.EXPLAIN) {
      return false;
    }
    int next = tokens.get(at + 1).getType();
    return switch (tokens.get(at).getType()) {
      case SqlLexer.INSERT -> next == SqlLexer.INTO;
      case SqlLexer.CREATE ->
          BEFORE_A_DECLARED_NAME.contains(next)
              || next == SqlLexer.OR
              || next == SqlLexer.SOURCE
              || next == SqlLexer.SINK;
      default -> false;
    };
  }

  /** What stands for a statement that did not parse. Its first word may be the misspelt one. */
  static Statement broken(List<Lexeme> tokens) {
    Span span = tokens.get(0).span().to(tokens.get(tokens.size() - 1).span());
    int first = tokens.get(0).getType();
    if (first != SqlLexer.CREATE && first != SqlLexer.IDENTIFIER) {
      return new Statement.Broken(null, span);
    }
    int at = 1;
    at += is(tokens, at, SqlLexer.OR) ? 2 : 0;
    at += is(tokens, at, SqlLexer.SOURCE) || is(tokens, at, SqlLexer.SINK) ? 1 : 0;
    if (is(tokens, at, SqlLexer.CONNECTOR)) {
      return new Statement.Broken(null, span);
    }
    at += is(tokens, at + 1, SqlLexer.IF) ? 4 : 1;
    if (at >= tokens.size()) {
      return new Statement.Broken(null, span);
    }
    return new Statement.Broken(new Name(Lexeme.name(tokens.get(at)), tokens.get(at).span()), span);
  }

  private static boolean is(List<Lexeme> tokens, int at, int type) {
    return at < tokens.size() && tokens.get(at).getType() == type;
  }
}
