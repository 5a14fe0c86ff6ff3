package io.ksqlnode.sql.parser;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.ColumnDefinition;
import io.ksqlnode.sql.tree.Statement;
import io.ksqlnode.sql.tree.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/**
 * Parses one piece of SQL, in which {@code ${…}} is not a variable. Each method throws a {@link
 * io.ksqlnode.sql.DiagnosticException} at the first mistake. {@link Scripts} reads whole files.
 */
public final class Parser {
  private Parser() {}

  /** One statement, with or without its semicolon. */
  public static Statement statement(String sql) {
    List<Lexeme> tokens = scan(sql);
    boolean ended = tokens.get(tokens.size() - 1).getType() == SqlLexer.SEMICOLON;
    List<Statement> parsed =
        statements(ended && tokens.size() > 1 ? tokens.subList(0, tokens.size() - 1) : tokens);
    if (parsed.size() > 1) {
      throw SyntaxErrors.at(parsed.get(1).span(), "only one row can be inserted here").exception();
    }
    return parsed.get(0);
  }

  public static TypeName type(String sql) {
    return TypeBuilder.build(parse(scan(sql), SqlParser::wholeType).type());
  }

  /** Columns as in a CREATE, without the parentheses. */
  public static List<ColumnDefinition> columns(String sql) {
    return TypeBuilder.columns(parse(scan(sql), SqlParser::wholeColumns).column());
  }

  static List<Statement> statements(List<Lexeme> tokens) {
    return StatementBuilder.build(parse(tokens, SqlParser::wholeStatement).statement());
  }

  /** The quick prediction mode is right whenever it succeeds, so only a failure is tried again. */
  static <T> T parse(List<Lexeme> tokens, Function<SqlParser, T> rule) {
    try {
      return rule.apply(parser(tokens, PredictionMode.SLL));
    } catch (ParseCancellationException unsure) {
      try {
        return rule.apply(parser(tokens, PredictionMode.LL));
      } catch (ParseCancellationException failure) {
        if (failure.getCause() instanceof RecognitionException mistake) {
          throw SyntaxErrors.explain(mistake, tokens).exception();
        }
        throw failure;
      }
    }
  }

  private static SqlParser parser(List<Lexeme> tokens, PredictionMode mode) {
    Span last = tokens.get(tokens.size() - 1).span();
    List<Lexeme> ended = new ArrayList<>(tokens);
    ended.add(new Lexeme(Token.EOF, "", new Span(last.file(), last.end(), last.end())));
    SqlParser parser = new SqlParser(new CommonTokenStream(new ListTokenSource(ended, "SQL")));
    parser.removeErrorListeners();
    parser.setErrorHandler(new BailErrorStrategy());
    parser.addParseListener(new NestingLimit());
    parser.getInterpreter().setPredictionMode(mode);
    return parser;
  }

  private static List<Lexeme> scan(String sql) {
    List<Lexeme> tokens = Lexeme.scan(new SourceFile("SQL", sql).whole());
    if (tokens.isEmpty()) {
      throw Diagnostic.error("syntax", "the SQL is empty", Span.NONE).exception();
    }
    return tokens;
  }
}
