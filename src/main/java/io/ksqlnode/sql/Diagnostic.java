package io.ksqlnode.sql;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A mistake in the user's input, or a warning about it.
 *
 * @param code a stable name in lower case, such as {@code unknown-column}
 * @param span {@link Span#NONE} if it has no place in a file
 * @param hint what to do about it
 */
public record Diagnostic(
    Severity severity, String code, String message, Span span, @Nullable String hint) {

  /** An error stops the command; a warning does not. */
  public enum Severity {
    ERROR,
    WARNING
  }

  public static Diagnostic error(String code, String message, Span span) {
    return new Diagnostic(Severity.ERROR, code, message, span, null);
  }

  public static Diagnostic warning(String code, String message, Span span) {
    return new Diagnostic(Severity.WARNING, code, message, span, null);
  }

  public Diagnostic withHint(@Nullable String newHint) {
    return new Diagnostic(severity, code, message, span, newHint);
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /** For {@code throw Diagnostic.error(…).exception()}. */
  public DiagnosticException exception() {
    return new DiagnosticException(this);
  }

  /** The message, its place, the line and the hint, with no line end after the last. */
  public String render() {
    String headline = severity.name().toLowerCase(Locale.ROOT) + "[" + code + "]: " + message;
    if (span.equals(Span.NONE)) {
      return printable(headline + (hint == null ? "" : "\n  hint: " + hint));
    }
    return printable(headline + "\n" + Excerpt.of(span, hint == null ? "" : hint));
  }

  /** Keeps control characters in the user's text from reaching a terminal. */
  public static String printable(String text) {
    return text.replaceAll("[\\p{Cc}&&[^\\n]]", "?");
  }

  @Override
  public String toString() {
    return render();
  }
}
