package io.ksqlnode.deploy.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Collection;
import java.util.regex.Pattern;

/**
 * Text for a terminal, in which users' names and literals cannot start a line or move the cursor.
 */
final class Lines {
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

  private final StringBuilder text = new StringBuilder();

  static String json(Object value) {
    return new ObjectMapper().valueToTree(value).toPrettyString() + "\n";
  }

  void add(String line) {
    text.append(CONTROL.matcher(line).replaceAll("�")).append('\n');
  }

  /** Adds nothing for an empty list. */
  void addList(String lead, Collection<String> items) {
    if (!items.isEmpty()) {
      add(lead + String.join(", ", items));
    }
  }

  @Override
  public String toString() {
    return text.toString().stripTrailing() + "\n";
  }
}
