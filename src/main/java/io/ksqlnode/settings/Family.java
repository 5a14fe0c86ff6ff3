package io.ksqlnode.settings;

import java.util.Arrays;
import java.util.Optional;

/** Keys under one prefix, whose meaning belongs to something else: they are handed on as text. */
enum Family {
  FUNCTIONS(
      "ksql.functions.",
      "`<name>.<key>` goes to that function, and `_global_.<key>` to all. `collect_list.limit`,"
          + " `collect_set.limit` and `histogram.limit` are 1000 by default.",
      ""),
  REGISTRY(
      "ksql.schema.registry.",
      "The registry client's authentication, TLS, retries and timeouts, by Confluent's names.",
      "basic.auth.",
      "bearer.auth.",
      "ssl.",
      "http.",
      "max.retries",
      "retries."),
  CONNECT(
      "ksql.connect.",
      "The Kafka Connect client's authentication, TLS and timeout.",
      "basic.auth.",
      "ssl.",
      "request.timeout.ms");

  final String prefix;
  final String doc;

  /** How its keys go on after the prefix, with spaces between them. */
  private final String members;

  Family(String prefix, String doc, String... members) {
    this.prefix = prefix;
    this.doc = doc;
    this.members = String.join(" ", members);
  }

  static Optional<Family> of(String key) {
    return Arrays.stream(values()).filter(family -> family.has(key)).findFirst();
  }

  private boolean has(String key) {
    return Arrays.stream(members.split(" ", -1))
        .anyMatch(member -> key.startsWith(prefix + member));
  }
}
