package io.ksqlnode.function;

import io.ksqlnode.function.TypePattern.ArrayOf;
import io.ksqlnode.function.TypePattern.Exact;
import io.ksqlnode.function.TypePattern.LambdaOf;
import io.ksqlnode.function.TypePattern.MapOf;
import io.ksqlnode.function.TypePattern.Variable;
import io.ksqlnode.type.Coercions;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.Kind;
import io.ksqlnode.type.SqlType.MapType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Fits the arguments of one call to one signature, and so finds what its variables stand for. */
final class Unifier {

  private final boolean widen;
  private final Map<TypePattern, SqlType> variables = new HashMap<>();
  private final Map<Integer, List<SqlType>> lambdaParameters = new HashMap<>();

  Unifier(boolean widen) {
    this.widen = widen;
  }

  /** How many of a signature's parameters leave the type open. */
  static long openParameters(Signature signature) {
    return signature.parameters().stream().filter(parameter -> isOpen(parameter.type())).count();
  }

  private static boolean isOpen(TypePattern pattern) {
    if (pattern instanceof ArrayOf array) {
      return isOpen(array.element());
    }
    if (pattern instanceof MapOf map) {
      return isOpen(map.key()) || isOpen(map.value());
    }
    return !(pattern instanceof Exact) && !pattern.equals(TypePattern.DECIMAL);
  }

  Optional<Call> fit(Signature signature, List<Argument> arguments, Map<String, String> settings) {
    int count = arguments.size();
    if (!signature.takes(count)) {
      return Optional.empty();
    }
    for (int i = 0; i < count; i++) {
      if (!fits(signature.parameterOf(i, count).type(), arguments.get(i), i)) {
        return Optional.empty();
      }
    }
    List<SqlType> types = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      SqlType given =
          arguments.get(i) instanceof Argument.Value value ? value.type() : SqlType.NULL;
      types.add(resolve(signature.parameterOf(i, count).type(), given));
    }
    SqlType result = resolve(signature.result(), SqlType.NULL);
    return Optional.of(
        new Call(signature.name(), arguments, types, lambdaParameters, result, settings));
  }

  private boolean fits(TypePattern pattern, Argument argument, int position) {
    if (pattern instanceof LambdaOf shape) {
      return argument instanceof Argument.Lambda lambda && fitsLambda(shape, lambda, position);
    }
    if (pattern instanceof TypePattern.Unit) {
      return argument instanceof Argument.Unit;
    }
    return argument instanceof Argument.Value value && fitsType(pattern, value.type());
  }

  private boolean fitsLambda(LambdaOf shape, Argument.Lambda lambda, int position) {
    if (lambda.arity() != shape.parameters().size()) {
      return false;
    }
    List<SqlType> parameters = parameterTypes(shape);
    lambdaParameters.put(position, parameters);
    // A result that widened a parameter would have to be typed again, perhaps without end.
    return fitsType(shape.result(), lambda.resultType().apply(parameters))
        && parameterTypes(shape).equals(parameters);
  }

  private List<SqlType> parameterTypes(LambdaOf shape) {
    return shape.parameters().stream().map(pattern -> resolve(pattern, SqlType.NULL)).toList();
  }

  private boolean fitsType(TypePattern pattern, SqlType type) {
    if (type.kind() == Kind.NULL) {
      return true;
    }
    if (pattern instanceof Exact exact) {
      return widen ? Coercions.canWidenOrParse(type, exact.type()) : type.equals(exact.type());
    }
    if (pattern instanceof ArrayOf array) {
      return type instanceof ArrayType given && fitsType(array.element(), given.element());
    }
    if (pattern instanceof MapOf map) {
      return type instanceof MapType given
          && fitsType(map.key(), given.key())
          && fitsType(map.value(), given.value());
    }
    if (pattern.equals(TypePattern.DECIMAL) && type.kind() != Kind.DECIMAL) {
      return widen
          && Coercions.canWiden(type, SqlType.BIGINT)
          && bind(pattern, Coercions.asDecimal(type));
    }
    return !(pattern instanceof Variable) || bind(pattern, type);
  }

  private boolean bind(TypePattern variable, SqlType type) {
    SqlType known = variables.getOrDefault(variable, type);
    Optional<SqlType> common =
        Coercions.commonType(known, type).filter(found -> widen || known.kind() == type.kind());
    common.ifPresent(found -> variables.put(variable, found));
    return common.isPresent();
  }

  /** The type that a pattern stands for; {@code given} where it stands for any. */
  private SqlType resolve(TypePattern pattern, SqlType given) {
    if (pattern instanceof Exact exact) {
      return exact.type();
    }
    if (pattern instanceof ArrayOf array) {
      SqlType element = given instanceof ArrayType type ? type.element() : SqlType.NULL;
      return new ArrayType(resolve(array.element(), element));
    }
    if (pattern instanceof MapOf map) {
      MapType type =
          given instanceof MapType known ? known : new MapType(SqlType.NULL, SqlType.NULL);
      return new MapType(resolve(map.key(), type.key()), resolve(map.value(), type.value()));
    }
    if (pattern instanceof LambdaOf lambda) {
      return resolve(lambda.result(), given);
    }
    return variables.getOrDefault(pattern, given);
  }
}
