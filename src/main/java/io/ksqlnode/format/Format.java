package io.ksqlnode.format;

import io.ksqlnode.format.Encoding.Part;
import java.util.Optional;
import java.util.Set;

/** A way to spell rows as bytes, as {@code KEY_FORMAT} and {@code VALUE_FORMAT} name it. */
public interface Format {
  /** The name, in upper case. */
  String name();

  Wrapping wrapping();

  /** The WITH properties that it takes, in upper case and without their KEY_ or VALUE_ prefix. */
  default Set<String> options() {
    return Set.of();
  }

  /**
   * Why it cannot hold these columns or take these options' values, if so. It does no I/O. {@link
   * Formats#refusal} adds the rules that all formats share.
   */
  Optional<String> refusal(Encoding encoding);

  /** Whether a source may leave out its columns, for {@link #infer} to find. */
  default boolean infersColumns() {
    return false;
  }

  /**
   * Gives an encoding that has no columns those of its registered schema.
   *
   * @return the encoding with its columns, and with any options that pin the schema
   * @throws FormatException if the schema has no form in SQL
   * @throws UnavailableException if the schema cannot be had now
   */
  default Encoding infer(Encoding encoding) {
    throw new FormatException(name() + " has no schema to take columns from");
  }

  /** Binds an encoding that was not refused. It does no I/O. */
  Codec codec(Encoding encoding);

  /** Whether a format puts a single column inside an object or a record. */
  enum Wrapping {
    ALWAYS,
    NEVER,
    /** As WRAP_SINGLE_VALUE says for a value, and never for a key. */
    EITHER;

    /** Whether WRAP_SINGLE_VALUE may be set so. */
    public boolean allows(boolean wrapped) {
      return this != (wrapped ? NEVER : ALWAYS);
    }

    /** {@link Encoding#wrapped} where no property says. Give 0 for columns yet to be inferred. */
    public boolean byDefault(Part part, int columns) {
      return columns > 1 || this == ALWAYS || (this == EITHER && part == Part.VALUE);
    }
  }
}
