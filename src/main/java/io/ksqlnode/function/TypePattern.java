package io.ksqlnode.function;

import static java.util.stream.Collectors.joining;

import io.ksqlnode.type.SqlType;
import java.util.List;

/** The types that a parameter accepts, or the way to a result's type. */
public sealed interface TypePattern {
  /** Any DECIMAL. All of them in one signature stand for a type that holds each. */
  TypePattern DECIMAL = new Variable("DECIMAL");

  /** One type, or one that widens to it. */
  record Exact(SqlType type) implements TypePattern {
    @Override
    public String toString() {
      return type.toString();
    }
  }

  /** Any type, but the same wherever the name stands in a signature. */
  record Variable(String name) implements TypePattern {
    @Override
    public String toString() {
      return name;
    }
  }

  /** Any type, whatever the other arguments are. As a result, the binder works it out. */
  record Any() implements TypePattern {
    @Override
    public String toString() {
      return "ANY";
    }
  }

  /** An array whose elements fit a pattern. */
  record ArrayOf(TypePattern element) implements TypePattern {
    @Override
    public String toString() {
      return "ARRAY<" + element + ">";
    }
  }

  /** A map whose keys and values fit two patterns. */
  record MapOf(TypePattern key, TypePattern value) implements TypePattern {
    @Override
    public String toString() {
      return "MAP<" + key + ", " + value + ">";
    }
  }

  /** A lambda. The arguments before it settle the types of its parameters. */
  record LambdaOf(List<TypePattern> parameters, TypePattern result) implements TypePattern {
    @Override
    public String toString() {
      return parameters.stream().map(Object::toString).collect(joining(", ", "(", ") => "))
          + result;
    }
  }

  /** A unit of time. */
  record Unit() implements TypePattern {
    @Override
    public String toString() {
      return "UNIT";
    }
  }
}
