package io.ksqlnode.settings;

import static java.util.stream.Collectors.joining;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.sql.Span;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text of a settings file. Its spans point into a copy without the values, since a line that is
 * shown for a misspelt key or a stray quote may well hold a password.
 */
final class SettingsText {
  private static final int MAX_BYTES = 1 << 20;
  private static final Pattern KEY = Pattern.compile("\\s*[\"']?[\\w.-]+[\"']?\\s*[:=]");

  private final String text;
  private final SourceFile shown;

  private SettingsText(SourceFile file) {
    text = file.text();
    shown = new SourceFile(file.name(), text.lines().map(SettingsText::key).collect(joining("\n")));
  }

  static SettingsText read(Path path) {
    try {
      if (Files.size(path) > MAX_BYTES) {
        throw unreadable(path, "it is larger than 1 MiB");
      }
      SourceFile file = SourceFile.read(path);
      if (file.text().indexOf('\0') >= 0) {
        throw new CharacterCodingException();
      }
      return new SettingsText(file);
    } catch (NoSuchFileException e) {
      throw unreadable(path, "there is no such file");
    } catch (AccessDeniedException e) {
      throw unreadable(path, "permission is denied");
    } catch (CharacterCodingException e) {
      throw unreadable(path, "it is not UTF-8 text; save it in that encoding");
    } catch (IOException e) {
      throw unreadable(path, String.valueOf(e.getMessage()));
    }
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

  private static DiagnosticException unreadable(Path path, String why) {
    return Diagnostic.error("unreadable-file", "cannot read " + path + ": " + why, Span.NONE)
        .exception();
  }
}
