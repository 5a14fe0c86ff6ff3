package io.ksqlnode.function;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** The name, parameters and result of one overload. {@code toString} gives what it parses. */
public record Signature(String name, List<Parameter> parameters, TypePattern result) {
  /** A variadic parameter takes any number of arguments. A signature has at most one. */
  public record Parameter(String name, TypePattern type, boolean variadic) {
    @Override
    public String toString() {
      return name + " " + type + (variadic ? "..." : "");
    }
  }

  /**
   * Reads a signature such as {@code TOPK(value T, others ANY..., k INTEGER) -> ARRAY<T>} or {@code
   * FILTER(array ARRAY<T>, keep (T) => BOOLEAN) -> ARRAY<T>}. A single letter is a type variable.
   */
  public static Signature parse(String text) {
    return new SignatureParser(text).signature();
  }

  /** The position of the variadic parameter, or -1. */
  int variadicPosition() {
    return parameters.stream().map(Parameter::variadic).toList().indexOf(true);
  }

  boolean takes(int count) {
    return variadicPosition() < 0 ? count == parameters.size() : count >= parameters.size() - 1;
  }

  /** The parameter that takes an argument, in a call with {@code count} of them. */
  public Parameter parameterOf(int argument, int count) {
    int variadic = variadicPosition();
    if (variadic < 0 || argument < variadic) {
      return parameters.get(argument);
    }
    return parameters.get(Math.max(variadic, parameters.size() - (count - argument)));
  }

  @Override
  public String toString() {
    return parameters.stream().map(Object::toString).collect(joining(", ", name + "(", ") -> "))
        + result;
  }
}
