package io.ksqlnode.function;

import io.ksqlnode.type.Text;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns the text of a pattern, a format or a zone into the object that a function works with, and
 * remembers it. It serves one call in one thread, so a constant costs one comparison per row.
 */
public final class Preparer {
  private static final int REMEMBERED = 64;

  private final Method parse;
  private final Map<Text, Object> recent = new HashMap<>();
  private @Nullable Text lastText;
  private Object last = Text.EMPTY;

  /**
   * Marks a class for which a bad constant fails each row, as in ksqlDB. For any other it is an
   * error in the statement.
   */
  public interface CheckedPerRow {}

  /** The class has a {@code public static parse(String)}, which may throw FunctionException. */
  Preparer(Class<?> type) {
    try {
      parse = type.getMethod("parse", String.class);
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(type + " cannot be made from text", e);
    }
  }

  public Object prepare(Text text) {
    if (!text.equals(lastText)) {
      Text kept = text.detached();
      if (recent.size() == REMEMBERED && !recent.containsKey(kept)) {
        recent.clear();
      }
      last = recent.computeIfAbsent(kept, this::parsedOrFailure);
      lastText = kept;
    }
    if (last instanceof FunctionException failure) {
      throw failure;
    }
    return last;
  }

  private Object parsedOrFailure(Text text) {
    try {
      return parse.invoke(null, text.toString());
    } catch (ReflectiveOperationException e) {
      if (e.getCause() instanceof FunctionException failure) {
        return failure;
      }
      throw new IllegalStateException(e);
    }
  }
}
