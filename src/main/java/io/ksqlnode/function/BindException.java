package io.ksqlnode.function;

import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A call is wrong whatever the rows hold. The caller knows where it stands, and reports it. */
public final class BindException extends Exception {
  private static final long serialVersionUID = 1L;
  private static final int WHOLE_CALL = -1;

  private final int argument;
  private final @Nullable String hint;

  public BindException(String message) {
    this(WHOLE_CALL, message, null);
  }

  public BindException(String message, String hint) {
    this(WHOLE_CALL, message, hint);
  }

  /** Blames one argument, counted from 0. */
  public BindException(int argument, String message) {
    this(argument, message, null);
  }

  private BindException(int argument, String message, @Nullable String hint) {
    super(message, null, false, false);
    this.argument = argument;
    this.hint = hint;
  }

  /** The argument at fault, unless it is the call as a whole. */
  public OptionalInt argument() {
    return argument == WHOLE_CALL ? OptionalInt.empty() : OptionalInt.of(argument);
  }

  public Optional<String> hint() {
    return Optional.ofNullable(hint);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
