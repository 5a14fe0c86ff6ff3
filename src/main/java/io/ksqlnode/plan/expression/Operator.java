package io.ksqlnode.plan.expression;

/**
 * What an {@link Expr.Operation} does. The typer has already cast its operands to the types that it
 * works on. Unless it says otherwise, an operator gives NULL if an operand is NULL.
 */
public enum Operator {
  ADD("+"),
  SUBTRACT("-"),
  MULTIPLY("*"),
  DIVIDE("/"),
  MODULO("%"),
  NEGATE("-"),
  /** Joins two or more strings. */
  CONCATENATE("+"),
  /** This and the five below are false, not NULL, if an operand is NULL. */
  EQUAL("="),
  NOT_EQUAL("<>"),
  LESS("<"),
  LESS_OR_EQUAL("<="),
  GREATER(">"),
  GREATER_OR_EQUAL(">="),
  /** Never NULL. */
  DISTINCT("IS DISTINCT FROM"),
  /** Never NULL. */
  IS_NULL("IS NULL"),
  /** A value, and its lowest and highest. False if any is NULL. */
  BETWEEN("BETWEEN"),
  /** A value, then the candidates. Never NULL. */
  IN("IN"),
  /** A string, a pattern and perhaps an escape character. */
  LIKE("LIKE"),
  NOT("NOT"),
  /** Two or more operands, evaluated until one is false. */
  AND("AND"),
  /** Two or more operands, evaluated until one is true. */
  OR("OR"),
  /** Pairs of a condition and a result, then the result if no condition is true. */
  CASE("CASE"),
  /** A value, pairs of a candidate and a result, then the result if no candidate equals it. */
  MATCH("CASE"),
  /** The first operand that is not NULL. Those after it are not evaluated. */
  COALESCE("COALESCE"),
  /** To the operation's type. */
  CAST("CAST"),
  /** An array and a position, or a map and a key. */
  SUBSCRIPT("[]"),
  /** The elements, which may be NULL. */
  ARRAY("ARRAY"),
  /** Pairs of a key and a value, which may be NULL. */
  MAP("MAP"),
  /** The fields, which may be NULL, in the order of the operation's type. */
  STRUCT("STRUCT"),
  /** A time and the name of a unit. */
  FLOOR_TO("FLOOR"),
  CEIL_TO("CEIL");

  private final String symbol;

  Operator(String symbol) {
    this.symbol = symbol;
  }

  /** Whether it is one of {@code + - * / %} between two numbers. */
  public boolean isArithmetic() {
    return switch (this) {
      case ADD, SUBTRACT, MULTIPLY, DIVIDE, MODULO -> true;
      default -> false;
    };
  }

  /** The operator as SQL writes it. */
  public String symbol() {
    return symbol;
  }
}
