package io.ksqlnode.function;

import io.ksqlnode.type.Text;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns the text of a pattern, a format or a zone into the object that a function works with, and
 * remembers it. It serves one call in one thread, so a constant costs one comparison per row.
 */
public final class Preparer {
  private static final int REMEMBERED = 64;

  private final Constructor<?> constructor;
  private final Map<Text, Object> recent = new HashMap<>();
  private @Nullable Text lastText;
  private Object last = Text.EMPTY;

  /** The class has a public constructor from a String, which may throw FunctionException. */
  Preparer(Class<?> type) {
    try {
      constructor = type.getConstructor(String.class);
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
      last = recent.computeIfAbsent(kept, this::make);
      lastText = kept;
    }
    return last;
  }

  private Object make(Text text) {
    try {
      return constructor.newInstance(text.toString());
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
