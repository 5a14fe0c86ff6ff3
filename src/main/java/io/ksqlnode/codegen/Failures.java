package io.ksqlnode.codegen;

import io.ksqlnode.function.FunctionException;

/** For generated code: words the failures of expressions. */
public final class Failures {
  private Failures() {}

  /** Only a {@link FunctionException} is known to quote no data, so others give just their name. */
  public static void report(RowOutput out, String place, Exception failure) {
    String what =
        failure instanceof FunctionException ? failure.getMessage() : failure.getClass().getName();
    out.fail(place + " failed: " + what);
  }

  public static FunctionException nullInLambda() {
    return new FunctionException("its lambda did arithmetic on NULL");
  }
}
