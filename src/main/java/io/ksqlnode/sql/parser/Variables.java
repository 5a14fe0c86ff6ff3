package io.ksqlnode.sql.parser;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces {@code ${name}} in tokens. Inside quotes a value stays text, whatever it holds. */
final class Variables {
  /** Without this, variables that double each other would fill the heap in a few lines. */
  static final int MAX_LENGTH = 1 << 20;

  private static final Pattern REFERENCE = Pattern.compile("(\\$?)\\$\\{([\\p{L}_][\\p{L}\\w@]*)}");

  /** Connectors and their transforms fill these in themselves. */
  private static final Set<String> CONNECT_PLACEHOLDERS =
      Set.of("topic", "timestamp", "routedByValue");

  private final Map<String, String> given = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, String> defined = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Diagnostics diagnostics;

  /** The given variables win over those that a file defines. */
  Variables(Map<String, String> given, Diagnostics diagnostics) {
    this.given.putAll(given);
    this.diagnostics = diagnostics;
  }

  void define(String name, String value) {
    defined.put(name, value);
  }

  void undefine(String name) {
    defined.remove(name);
  }

  /** A statement with its variables replaced. Each one that is undefined is reported. */
  List<Lexeme> substitute(List<Lexeme> statement) {
    boolean connector = statement.size() > 2 && statement.get(2).getType() == SqlLexer.CONNECTOR;
    List<Lexeme> result = new ArrayList<>(statement.size());
    for (Lexeme token : statement) {
      if (token.getType() == SqlLexer.TEMPLATE) {
        for (Lexeme part : Lexeme.scan(new SourceFile("", replace(token, false)).whole())) {
          result.add(new Lexeme(part.getType(), part.getText(), token.span()));
        }
      } else if (Lexeme.isQuoted(token) && token.getText().contains("${")) {
        result.add(new Lexeme(token.getType(), replace(token, connector), token.span()));
      } else {
        result.add(token);
      }
    }
    return result;
  }

  private String replace(Lexeme token, boolean connector) {
    StringBuilder replaced = new StringBuilder();
    Matcher reference = REFERENCE.matcher(token.getText());
    while (reference.find()) {
      reference.appendReplacement(replaced, "");
      replaced.append(value(token, reference, connector));
      if (replaced.length() > MAX_LENGTH) {
        String message = "its variables make this longer than " + MAX_LENGTH + " characters";
        diagnostics.add(Diagnostic.error("too-large", message, token.span()));
        return token.getText();
      }
    }
    return reference.appendTail(replaced).toString();
  }

  private String value(Lexeme token, MatchResult reference, boolean connector) {
    if (!reference.group(1).isEmpty()) {
      return reference.group().substring(1);
    }
    String name = reference.group(2);
    String value = given.getOrDefault(name, defined.get(name));
    if (value != null) {
      String quote = token.getText().substring(0, 1);
      return Lexeme.isQuoted(token) ? value.replace(quote, quote + quote) : value;
    }
    if (!(connector && CONNECT_PLACEHOLDERS.contains(name))) {
      diagnostics.add(undefined(name, token, reference));
    }
    return reference.group();
  }

  private Diagnostic undefined(String name, Lexeme token, MatchResult reference) {
    List<String> known = new ArrayList<>(given.keySet());
    known.addAll(defined.keySet());
    String hint = Suggestions.didYouMean(name, known);
    if (hint == null) {
      hint = "add DEFINE " + name + " = '…'; above, or pass --define " + name + "=…";
      hint += Lexeme.isQuoted(token) ? ". For the text itself, write $" + reference.group() : "";
    }
    int start = token.span().start();
    Span span = new Span(token.span().file(), start + reference.start(), start + reference.end());
    return Diagnostic.error("undefined-variable", "the variable " + name + " is not defined", span)
        .withHint(hint);
  }
}
