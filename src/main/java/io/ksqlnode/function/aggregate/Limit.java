package io.ksqlnode.function.aggregate;

import io.ksqlnode.function.BindException;
import io.ksqlnode.function.Call;
import java.util.Locale;

/** The most elements that a function's collection may hold. */
record Limit(String function, int elements) {
  private static final String DEFAULT = "1000";

  /** The limit that the settings give a call. A negative one is no limit, as in ksqlDB. */
  static Limit of(Call call) throws BindException {
    String setting = setting(call.name());
    try {
      int elements = Integer.parseInt(call.settings().getOrDefault(setting, DEFAULT).strip());
      return new Limit(call.name(), elements < 0 ? Integer.MAX_VALUE : elements);
    } catch (NumberFormatException e) {
      throw new BindException(setting + " must be a whole number");
    }
  }

  /** The setting that changes it. */
  static String setting(String function) {
    return "ksql.functions." + function.toLowerCase(Locale.ROOT) + ".limit";
  }

  /** Whether a collection may grow to this size. If not, the value is reported as left out. */
  boolean allows(int count, int bytes, Accumulator.Context context) {
    if (count > elements) {
      context.limit(function + " holds " + elements + " values; see " + setting(function));
      return false;
    }
    return Elements.fit(bytes, context);
  }
}
