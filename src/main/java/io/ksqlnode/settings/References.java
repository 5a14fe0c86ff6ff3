package io.ksqlnode.settings;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Span;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces {@code ${NAME}}, {@code ${env:NAME}} and {@code ${file:path:key}} in a value. */
final class References {
  private static final Pattern REFERENCE =
      Pattern.compile(
          "\\$(\\$)?\\{(?:file:([^}:]+)(?::([^}]+))?|(?:env:)?([A-Za-z_]\\w*)(?::-([^}]*))?)}");

  private final Map<String, String> environment;

  References(Map<String, String> environment) {
    this.environment = environment;
  }

  String resolve(String value, Span span) {
    return REFERENCE
        .matcher(value)
        .replaceAll(reference -> Matcher.quoteReplacement(valueOf(reference, span)));
  }

  private String valueOf(MatchResult reference, Span span) {
    if (reference.group(1) != null) {
      return reference.group().substring(1);
    }
    if (reference.group(2) == null) {
      String value = environment.getOrDefault(reference.group(4), reference.group(5));
      if (value == null) {
        throw unresolved(
            "the environment variable " + reference.group(4) + " is not set",
            span,
            "set it, or give a default as ${" + reference.group(4) + ":-value}");
      }
      return value;
    }
    SettingsText file = SettingsText.read(Path.of(reference.group(2)), span);
    String key = reference.group(3);
    if (key == null) {
      return file.text().strip();
    }
    return PropertiesFile.entries(file).stream()
        .filter(entry -> entry.key().equals(key))
        .reduce((earlier, later) -> later)
        .orElseThrow(
            () ->
                unresolved(
                    reference.group(2) + " has no key " + key,
                    span,
                    "${file:path} without a key is the whole file"))
        .value();
  }

  private static DiagnosticException unresolved(String message, Span span, String hint) {
    return Diagnostic.error("unresolved-reference", message, span).withHint(hint).exception();
  }
}
