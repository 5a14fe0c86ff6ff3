package io.ksqlnode.type;

import java.util.regex.Pattern;

/** Names as SQL writes them. Deployment records hold both forms. */
public final class Identifiers {
  private static final Pattern PLAIN = Pattern.compile("[A-Z_][A-Z0-9_]*");

  private Identifiers() {}

  public static String quoted(String name) {
    return "`" + name.replace("`", "``") + "`";
  }

  /** Quoted only if its characters need that. */
  public static String written(String name) {
    return PLAIN.matcher(name).matches() ? name : quoted(name);
  }
}
