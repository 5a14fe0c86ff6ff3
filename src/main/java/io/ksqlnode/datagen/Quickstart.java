package io.ksqlnode.datagen;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.sql.Span;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** A built-in schema, with the field that is its key. */
public record Quickstart(SourceFile schema, String key) {
  private static final Map<String, String> KEYS =
      new TreeMap<>(
          Map.of(
              "users",
              "userid",
              "pageviews",
              "viewtime",
              "orders",
              "orderid",
              "clickstream",
              "ip"));

  /** The one with this name, in any case. */
  public static Quickstart named(String given) {
    String name = given.toLowerCase(Locale.ROOT);
    String key = KEYS.get(name);
    if (key == null) {
      String message = "there is no quickstart " + given;
      throw Choices.unknown("quickstart", message, name, KEYS.keySet(), Span.NONE);
    }
    try (InputStream in = Quickstart.class.getResourceAsStream(name + ".avsc")) {
      return new Quickstart(new SourceFile(name, new String(in.readAllBytes(), UTF_8)), key);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
