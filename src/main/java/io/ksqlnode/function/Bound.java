package io.ksqlnode.function;

import io.ksqlnode.type.SqlType;
import java.util.List;

/** A call whose overload has been chosen. */
public interface Bound {
  /**
   * What each argument must be converted to. For a lambda it is the type of its result, and for a
   * unit {@link SqlType#NULL}.
   */
  List<SqlType> argumentTypes();

  /** For a table function, the type of each of its rows' value. */
  SqlType resultType();
}
