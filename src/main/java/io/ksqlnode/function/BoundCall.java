package io.ksqlnode.function;

import io.ksqlnode.type.SqlType;
import java.lang.reflect.Method;
import java.util.List;

/**
 * A call of a scalar or table function, as generated code makes it: {@code method} with one Java
 * argument for each of {@code inputs}. If the method is not static, the first input is its
 * receiver. Two calls of one overload with the same types are equal.
 *
 * <p>A primitive result is never NULL. Any other may be null, and is cast to the boxed class of the
 * result type. A table function returns a list of boxed values, or null for no rows. A call fails
 * by throwing {@link FunctionException}.
 */
public record BoundCall(
    String name,
    List<SqlType> argumentTypes,
    SqlType resultType,
    boolean deterministic,
    Method method,
    List<Input> inputs)
    implements Bound {}
