package io.ksqlnode.function.jar;

import io.ksqlnode.function.BindException;
import io.ksqlnode.function.Call;
import io.ksqlnode.function.FunctionException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.kafka.common.Configurable;

/** How a jar's objects are set up, and what becomes of what they throw. */
final class UserCode {
  private static final String PREFIX = "ksql.functions.";

  private UserCode() {}

  /** Gives an instance its own settings and the global ones, if it asks for them. */
  static <T> T configured(T instance, String function, Map<String, String> settings) {
    if (instance instanceof Configurable configurable) {
      String own = PREFIX + function.toLowerCase(Locale.ROOT) + ".";
      Map<String, String> visible = new HashMap<>(settings);
      visible
          .keySet()
          .removeIf(key -> !key.startsWith(own) && !key.startsWith(PREFIX + "_global_."));
      configurable.configure(visible);
    }
    return instance;
  }

  /** Runs what needs no row, so that its failure is an error in the statement. */
  static <T> T atBind(Call call, Callable<T> step) throws BindException {
    try {
      return step.call();
    } catch (InvalidFunctionException e) {
      throw new BindException(call.name() + ": " + e.getMessage());
    } catch (Exception | LinkageError | AssertionError e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      // The message may quote a setting, and a setting may be a secret.
      String message = cause.toString();
      for (String value : call.settings().values()) {
        message = value.isBlank() ? message : message.replace(value, "[hidden]");
      }
      throw new BindException(call.name() + " could not be set up: " + message);
    }
  }

  /**
   * A failure for one row. It names only the class of what was thrown, since that may quote data.
   */
  static FunctionException failure(String function, Throwable thrown) {
    if (thrown instanceof OutOfMemoryError error) {
      throw error;
    }
    return thrown instanceof FunctionException failure
        ? failure
        : new FunctionException(function + " threw " + thrown.getClass().getName());
  }
}
