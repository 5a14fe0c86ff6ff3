package io.ksqlnode.streams;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;

/** The names that a service uses on a cluster. They are a stored format: see docs/state.md. */
public final class Names {
  /** What the name of each header that a dead letter gains starts with. */
  public static final String HEADER_PREFIX = "ksql-node.";

  /** Leaves room for the name of a store in the 249 characters of a topic's. */
  private static final int MAX_PART = 70;

  private Names() {}

  /** What every name of a service starts with. */
  public static String prefix(String service) {
    return "ksql-node-" + legal(service, "[A-Za-z0-9._-]+") + "-";
  }

  public static String applicationId(String service, String queryId, int revision) {
    // An id that ends like a revision would share its name with another query's revision.
    String id = legal(queryId, "(?!.*-r\\d+$)[A-Za-z0-9_-]+");
    return prefix(service) + id + (revision > 1 ? "-r" + revision : "");
  }

  public static String deadLetterTopic(String service) {
    return prefix(service) + "dead-letters";
  }

  /** Whether this is the dead-letter topic of some service. */
  public static boolean isDeadLetterTopic(String topic) {
    return topic.matches("ksql-node-.+-dead-letters");
  }

  /** A name that is short and plain stays as it is. Any other is cut down, and gets a hash. */
  private static String legal(String name, String pattern) {
    if (name.length() <= MAX_PART && name.matches(pattern)) {
      return name;
    }
    String plain = name.replaceAll("[^A-Za-z0-9_]", "_");
    String hash = UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString().replace("-", "");
    return plain.substring(0, Math.min(plain.length(), MAX_PART - 13))
        + "-"
        + hash.substring(0, 12);
  }
}
