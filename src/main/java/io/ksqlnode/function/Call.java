package io.ksqlnode.function;

import io.ksqlnode.type.SqlType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A call that fits an overload's signature.
 *
 * @param argumentTypes what each argument is converted to; see {@link Bound#argumentTypes}
 * @param lambdaParameters the types of each lambda's parameters, by its position in the call
 * @param resultType the signature's result, or {@link SqlType#NULL} where that does not say
 * @param settings the {@code ksql.functions.*} settings, by their full names
 */
public record Call(
    String name,
    List<Argument> arguments,
    List<SqlType> argumentTypes,
    Map<Integer, List<SqlType>> lambdaParameters,
    SqlType resultType,
    Map<String, String> settings) {

  /** An argument's value as it was written, unless it is NULL or not a constant. */
  public @Nullable Object constant(int argument) {
    return arguments.get(argument) instanceof Argument.Value value ? value.constant() : null;
  }

  /** An argument's value, where the function cannot work without knowing it beforehand. */
  public Object requireConstant(int argument) throws BindException {
    Object constant = constant(argument);
    if (constant == null) {
      throw new BindException(
          argument, "argument " + (argument + 1) + " of " + name + " must be a constant");
    }
    return constant;
  }
}
