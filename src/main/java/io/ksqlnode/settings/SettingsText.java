package io.ksqlnode.settings;

import static java.util.stream.Collectors.joining;

import io.ksqlnode.sql.InputFiles;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.sql.Span;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text of a settings file. Its spans point into a copy without the values, since a line that is
 * shown for a misspelt key or a stray quote may well hold a password.
 */
final class SettingsText {
  private static final Pattern KEY = Pattern.compile("\\s*[\"']?[\\w.-]+[\"']?\\s*[:=]");

  private final String text;
  private final SourceFile shown;

  private SettingsText(SourceFile file) {
    text = file.text();
    shown = new SourceFile(file.name(), text.lines().map(SettingsText::key).collect(joining("\n")));
  }

  /** Reads a file, whose path was written at {@code namedAt}. */
  static SettingsText read(Path path, Span namedAt) {
    return new SettingsText(InputFiles.read(path, namedAt));
  }

  String text() {
    return text;
  }

  /** The place from a column to the end of that line's key. Both count from 0. */
  Span span(int line, int column) {
    Span whole = shown.line(Math.min(line + 1, shown.lineAt(shown.text().length())));
    int start = Math.min(whole.start() + column, whole.end());
    return new Span(shown, start, Math.max(start, whole.end() - ": …".length()));
  }

  private static String key(String line) {
    Matcher key = KEY.matcher(line);
    return key.lookingAt() ? key.group() + " …" : "…";
  }
}
