package io.ksqlnode.sql.parser;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Span;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ErrorNode;
import org.antlr.v4.runtime.tree.ParseTreeListener;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Stops the parser before nesting can exhaust its stack, or that of whatever walks the tree. */
final class NestingLimit implements ParseTreeListener {
  static final int MAX_LEVELS = 100;

  /** A statement, its query and the outermost expression are not nested in the user's eyes. */
  private int levels = -3;

  @Override
  public void enterEveryRule(ParserRuleContext rule) {
    if (nests(rule) && ++levels > MAX_LEVELS) {
      throw exceeded(Lexeme.span(rule.getStart()));
    }
  }

  static DiagnosticException exceeded(Span span) {
    String message = "this is nested more than " + MAX_LEVELS + " levels deep";
    return Diagnostic.error("too-deep", message, span)
        .withHint("compute the inner part in a query of its own")
        .exception();
  }

  @Override
  public void exitEveryRule(ParserRuleContext rule) {
    if (nests(rule)) {
      levels--;
    }
  }

  private static boolean nests(ParserRuleContext rule) {
    return switch (rule.getRuleIndex()) {
      case SqlParser.RULE_statement,
          SqlParser.RULE_query,
          SqlParser.RULE_expression,
          SqlParser.RULE_type ->
          true;
      default -> false;
    };
  }

  @Override
  public void visitTerminal(TerminalNode node) {}

  @Override
  public void visitErrorNode(ErrorNode node) {}
}
