package io.ksqlnode.settings;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/** Reads a Java properties file, an entry at a time, so that each has its place. */
final class PropertiesFile {
  private PropertiesFile() {}

  static List<Given> entries(SettingsText file) {
    List<String> lines = file.text().lines().toList();
    List<Given> entries = new ArrayList<>();
    int first = 0;
    for (int last = 0; last < lines.size(); last++) {
      String start = lines.get(first).stripLeading();
      boolean comment = start.startsWith("#") || start.startsWith("!");
      if (comment || !continues(lines.get(last)) || last == lines.size() - 1) {
        Span span = file.span(first, lines.get(first).length() - start.length());
        Properties entry = parse(String.join("\n", lines.subList(first, last + 1)), span);
        for (String key : entry.stringPropertyNames()) {
          entries.add(new Given(key, entry.getProperty(key).strip(), span));
        }
        first = last + 1;
      }
    }
    return entries;
  }

  private static boolean continues(String line) {
    return line.replace("\\\\", "").endsWith("\\");
  }

  private static Properties parse(String text, Span span) {
    Properties properties = new Properties();
    try {
      properties.load(new StringReader(text));
    } catch (IOException | IllegalArgumentException e) {
      throw Diagnostic.error("invalid-settings-file", "this line has a broken \\u escape", span)
          .withHint("write a backslash as \\\\")
          .exception();
    }
    return properties;
  }
}
