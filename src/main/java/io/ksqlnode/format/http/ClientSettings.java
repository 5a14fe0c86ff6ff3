package io.ksqlnode.format.http;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The settings of one HTTP client, checked. No message quotes a value. */
public final class ClientSettings {
  private final String prefix;
  private final Map<String, String> values;
  private final String jaas;

  /** Takes the keys without their prefix, and Kafka's {@code sasl.jaas.config}. */
  public ClientSettings(String prefix, Map<String, String> values, String jaas) {
    this.prefix = prefix;
    this.values = Map.copyOf(values);
    this.jaas = jaas;
  }

  String name(String key) {
    return prefix + key;
  }

  RuntimeException invalid(String key, String problem) {
    return Diagnostic.error("invalid-setting", name(key) + " " + problem, Span.NONE).exception();
  }

  Map<String, String> all() {
    return values;
  }

  String jaas() {
    return jaas;
  }

  Optional<String> optional(String key) {
    return Optional.ofNullable(values.get(key))
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }

  String required(String key) {
    return optional(key).orElseThrow(() -> invalid(key, "is needed for this way to sign in"));
  }

  public int number(String key, int fallback) {
    String value = optional(key).orElse(Integer.toString(fallback));
    if (!value.matches("\\d{1,9}")) {
      throw invalid(key, "must be a whole number, 0 or more");
    }
    return Integer.parseInt(value);
  }

  public List<URI> urls(String key) {
    return Arrays.stream(required(key).split(",", -1)).map(url -> url(key, url.strip())).toList();
  }

  private URI url(String key, String text) {
    RuntimeException invalid = invalid(key, "must be a URL that starts with http:// or https://");
    try {
      URI url = new URI(text);
      if (!text.matches("https?://.+") || url.getRawAuthority() == null) {
        throw invalid;
      }
      return url;
    } catch (URISyntaxException e) {
      throw invalid;
    }
  }
}
