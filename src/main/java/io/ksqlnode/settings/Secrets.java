package io.ksqlnode.settings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows which keys hold secrets, and takes their values out of text that is about to be shown. */
public final class Secrets {
  /** What stands in a secret's place. */
  public static final String HIDDEN = "[hidden]";

  private static final Pattern SECRET_KEY =
      Pattern.compile(
          "(?i)passw|passphrase|secret|jaas|user\\.info|(token|credentials?|pwd)$"
              + "|(api|access|private|keystore|account)[._-]?key$");
  private static final Pattern USER_INFO =
      Pattern.compile("(?<=://)[^/\\s]{1,1000}@|^[^/\\s:]{1,1000}:[^/\\s]{1,1000}@");
  private static final Pattern PASSWORD_WITHIN =
      Pattern.compile(
          "(?i)(?:password|secret|token)\\s*=\\s*(?:\"([^\"]+)\"|'([^']+)'|([^\\s;]+))"
              + "|://[^/:\\s]*:([^/\\s]+)@");

  /** Shorter values would blank out ordinary words, and so give themselves away. */
  private static final int SHORTEST = 6;

  private final List<String> values;

  /** Those among the settings of a node or of a connector. */
  public Secrets(Map<String, String> settings) {
    List<String> found = new ArrayList<>();
    settings.forEach((key, value) -> collect(key, value, found));
    values =
        found.stream()
            .filter(value -> value.length() >= SHORTEST)
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();
  }

  /** Whether the value of this key, a setting's or a connector's, must never be shown. */
  public static boolean isSecret(String key) {
    return SECRET_KEY.matcher(key).find()
        || Keys.named(key).filter(setting -> setting.scope() == Setting.Scope.SECRET).isPresent();
  }

  /** The text without the user and password of any URL in it. */
  public static String withoutUserInfo(String text) {
    return USER_INFO.matcher(text).replaceAll(HIDDEN + "@");
  }

  /** The text without any of the secrets. For messages that come from other people's code. */
  public String redact(String text) {
    String result = text;
    for (String value : values) {
      result = result.replace(value, HIDDEN);
    }
    return withoutUserInfo(result);
  }

  private static void collect(String key, String value, List<String> found) {
    if (isSecret(key)) {
      found.add(value);
    }
    if (key.endsWith("user.info")) {
      found.add(value.substring(value.indexOf(':') + 1));
    }
    Matcher within = PASSWORD_WITHIN.matcher(value);
    while (within.find()) {
      for (int group = 1; group <= within.groupCount(); group++) {
        if (within.group(group) != null) {
          found.add(within.group(group));
        }
      }
    }
  }
}
