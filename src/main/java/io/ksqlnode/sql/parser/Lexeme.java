package io.ksqlnode.sql.parser;

import io.ksqlnode.sql.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** A token with its place in a file. Its text differs from that place's if it holds a variable. */
final class Lexeme extends CommonToken {
  private static final long serialVersionUID = 1;

  private final transient Span span;

  Lexeme(int type, String text, Span span) {
    super(type, text);
    this.span = span;
  }

  /** The tokens of part of a file. Every character is in a token, or is space or comment. */
  static List<Lexeme> scan(Span source) {
    SqlLexer lexer = new SqlLexer(CharStreams.fromString(withoutSurrogates(source.text())));
    List<Lexeme> tokens = new ArrayList<>();
    for (Token token = lexer.nextToken(); token.getType() != EOF; token = lexer.nextToken()) {
      int start = source.start() + token.getStartIndex();
      Span span = new Span(source.file(), start, source.start() + token.getStopIndex() + 1);
      tokens.add(new Lexeme(token.getType(), span.text(), span));
    }
    return tokens;
  }

  /** ANTLR counts code points and a span counts chars, so make each char a code point. */
  private static String withoutSurrogates(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (Character.isSurrogate(chars[i])) {
        chars[i] = '?';
      }
    }
    return new String(chars);
  }

  static Span span(Token token) {
    return ((Lexeme) token).span;
  }

  static Span span(ParserRuleContext rule) {
    return span(rule.getStart()).to(span(rule.getStop()));
  }

  Span span() {
    return span;
  }

  /** What a string or a quoted name says; any other token as it is. */
  static String unquoted(Token token) {
    String text = token.getText();
    if (!isQuoted(token)) {
      return text;
    }
    String quote = text.substring(0, 1);
    return text.substring(1, text.length() - 1).replace(quote + quote, quote);
  }

  /** The name that a token stands for. */
  static String name(Token token) {
    return isQuoted(token) ? unquoted(token) : token.getText().toUpperCase(Locale.ROOT);
  }

  static boolean isQuoted(Token token) {
    return token.getType() == SqlLexer.STRING || token.getType() == SqlLexer.QUOTED_NAME;
  }
}
