package io.ksqlnode.sql.parser;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.sql.tree.Printer;
import io.ksqlnode.sql.tree.Statement;
import java.util.Locale;
import java.util.Map;

/** Jazzer's target: any text gives diagnostics that render, or statements that print and parse. */
public final class ParserFuzzer {
  private ParserFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String sql = new String(input, UTF_8);
    if (sql.toUpperCase(Locale.ROOT).contains("RUN")) {
      return; // It would read whatever file the fuzzer happens to name.
    }
    Diagnostics diagnostics = new Diagnostics();
    SourceFile file = new SourceFile("fuzz.sql", sql);
    for (Statement statement :
        new Scripts(Map.of("v", "1"), diagnostics).add(file.whole()).script().statements()) {
      if (!(statement instanceof Statement.Broken)) {
        String printed = Printer.print(statement);
        if (!Printer.print(Parser.statement(printed)).equals(printed)) {
          throw new AssertionError("does not parse to itself: " + printed);
        }
      }
    }
    diagnostics.all().forEach(Diagnostic::render);
  }
}
