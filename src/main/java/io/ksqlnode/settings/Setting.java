package io.ksqlnode.settings;

import java.util.Optional;
import java.util.function.Function;

/**
 * The declaration of one setting. {@link Keys} holds them all.
 *
 * @param defaultText the default as a user would write it; empty if there is none
 * @param parser gives the value of any text that the user may write, and of the default
 */
public record Setting<T>(
    String name,
    String typeName,
    String defaultText,
    String doc,
    Scope scope,
    Function<String, T> parser) {

  /** Where a setting may be given, and whether it may be shown. */
  public enum Scope {
    /** Holds for the whole process. */
    NODE,
    /** A file's SET may also change it for the queries below. */
    QUERY,
    /** Holds for the whole process, and is never shown. */
    SECRET
  }

  static <T> Setting<T> of(
      String name, ValueType<T> type, String defaultText, Scope scope, String doc) {
    return new Setting<>(name, type.description(), defaultText, doc, scope, type::parse);
  }

  static <T> Setting<Optional<T>> optional(
      String name, ValueType<T> type, Scope scope, String doc) {
    Function<String, Optional<T>> parser =
        text -> text.isBlank() ? Optional.empty() : Optional.of(type.parse(text));
    return new Setting<>(name, type.description(), "", doc, scope, parser);
  }
}
