package io.ksqlnode.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;
import java.util.List;
import java.util.Locale;

/** Diagnostics for programs to read. */
final class DiagnosticFormats {
  private DiagnosticFormats() {}

  static String json(List<Diagnostic> diagnostics) {
    ArrayNode all = JsonNodeFactory.instance.arrayNode();
    for (Diagnostic diagnostic : diagnostics) {
      ObjectNode entry = all.addObject();
      entry.put("severity", severity(diagnostic));
      entry.put("code", diagnostic.code());
      entry.put("message", diagnostic.message());
      entry.put("hint", diagnostic.hint());
      Span span = diagnostic.span();
      if (!span.equals(Span.NONE)) {
        entry.put("file", span.file().name()).put("line", span.line()).put("column", span.column());
      }
    }
    return all.toPrettyString();
  }

  /** A workflow command, which GitHub Actions shows on that line of a pull request. */
  static String githubAnnotation(Diagnostic diagnostic) {
    Span span = diagnostic.span();
    String place =
        span.equals(Span.NONE)
            ? ""
            : "file="
                + property(span.file().name())
                + ",line="
                + span.line()
                + ",col="
                + span.column()
                + ",";
    String hint = diagnostic.hint() == null ? "" : "\n" + diagnostic.hint();
    return "::%s %stitle=%s::%s"
        .formatted(
            severity(diagnostic), place, diagnostic.code(), data(diagnostic.message() + hint));
  }

  private static String severity(Diagnostic diagnostic) {
    return diagnostic.severity().name().toLowerCase(Locale.ROOT);
  }

  private static String data(String text) {
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
