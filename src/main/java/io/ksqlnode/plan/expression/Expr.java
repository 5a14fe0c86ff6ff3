package io.ksqlnode.plan.expression;

import io.ksqlnode.function.BoundCall;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An expression whose names and types are resolved. Two that mean the same are equal, however they
 * were spelt. {@link ExprText} gives one as text.
 */
public sealed interface Expr {
  SqlType type();

  default List<Expr> children() {
    return List.of();
  }

  /** The same expression over other children, of the same types. */
  default Expr withChildren(List<Expr> children) {
    return this;
  }

  /** Visits this expression, then everything within it. */
  default void forEach(Consumer<Expr> action) {
    action.accept(this);
    for (Expr child : children()) {
      child.forEach(action);
    }
  }

  /** Whether this expression, or any within it, passes the test. */
  default boolean contains(Predicate<Expr> test) {
    if (test.test(this)) {
      return true;
    }
    for (Expr child : children()) {
      if (child.contains(test)) {
        return true;
      }
    }
    return false;
  }

  /** Replaces the outermost expressions for which the rule gives anything but null. */
  default Expr rewrite(Function<Expr, @Nullable Expr> rule) {
    Expr replacement = rule.apply(this);
    if (replacement != null) {
      return replacement;
    }
    List<Expr> children = new ArrayList<>();
    for (Expr child : children()) {
      children.add(child.rewrite(rule));
    }
    return withChildren(children);
  }

  /** The columns that it reads. */
  default BitSet columns() {
    BitSet columns = new BitSet();
    forEach(
        part -> {
          if (part instanceof Column column) {
            columns.set(column.index());
          }
        });
    return columns;
  }

  /** Puts another expression in the place of each column. */
  default Expr replaceColumns(Function<Column, Expr> replacement) {
    return rewrite(part -> part instanceof Column column ? replacement.apply(column) : null);
  }

  /** The same expression over a row in which its columns stand further along. */
  default Expr shifted(int offset) {
    return replaceColumns(column -> column.shifted(offset));
  }

  /** Whether the same row always gives the same value. */
  default boolean isDeterministic() {
    return !contains(part -> part instanceof Call call && !call.function().deterministic());
  }

  /** Whether it has one value, whatever the row. */
  default boolean isConstant() {
    return columns().isEmpty() && isDeterministic();
  }

  /** The conditions that must all hold for this one to. */
  default List<Expr> conjuncts() {
    return this instanceof Operation and && and.operator() == Operator.AND
        ? and.operands().stream().flatMap(operand -> operand.conjuncts().stream()).toList()
        : List.of(this);
  }

  /** The condition that all of these hold. */
  static Expr and(List<Expr> conditions) {
    return switch (conditions.size()) {
      case 0 -> new Literal(true, SqlType.BOOLEAN);
      case 1 -> conditions.get(0);
      default -> new Operation(Operator.AND, conditions, SqlType.BOOLEAN);
    };
  }

  /** A column of the input row. */
  record Column(int index, SqlType type) implements Expr {
    @Override
    public Column shifted(int offset) {
      return new Column(index + offset, type);
    }
  }

  /** A value, boxed as {@link SqlType.Kind} says. */
  record Literal(@Nullable Object value, SqlType type) implements Expr {}

  /** The field at this position in a struct. */
  record StructField(Expr struct, int index) implements Expr {
    @Override
    public SqlType type() {
      return ((StructType) struct.type()).fields().get(index).type();
    }

    @Override
    public List<Expr> children() {
      return List.of(struct);
    }

    @Override
    public Expr withChildren(List<Expr> children) {
      return new StructField(children.get(0), index);
    }
  }

  /** An operator, or a form that has its own syntax. */
  record Operation(Operator operator, List<Expr> operands, SqlType type) implements Expr {
    public Operation {
      operands = List.copyOf(operands);
    }

    @Override
    public List<Expr> children() {
      return operands;
    }

    @Override
    public Expr withChildren(List<Expr> children) {
      return new Operation(operator, children, type);
    }

    /**
     * The run of arithmetic that ends with this operation, in the order written: each is the first
     * operand of the next. It may be too deep to walk by recursion.
     */
    public List<Operation> chain() {
      List<Operation> chain = new ArrayList<>(List.of(this));
      Operation link = this;
      while (link.operator.isArithmetic()
          && link.operands.get(0) instanceof Operation left
          && left.operator.isArithmetic()) {
        chain.add(left);
        link = left;
      }
      Collections.reverse(chain);
      return chain;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Operation that
          && operator == that.operator
          && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
      return parts().hashCode();
    }

    /** What defines it, with its chain laid flat. */
    private List<Object> parts() {
      List<Object> parts = new ArrayList<>();
      for (Operation link : chain()) {
        parts.addAll(parts.isEmpty() ? link.operands : link.operands.subList(1, 2));
        parts.add(link.operator);
        parts.add(link.type);
      }
      return parts;
    }
  }

  /** A call of a function. A table function's call has the type of the ARRAY of its results. */
  record Call(BoundCall function, List<Expr> arguments, SqlType type) implements Expr {
    public Call {
      arguments = List.copyOf(arguments);
    }

    @Override
    public List<Expr> children() {
      return arguments;
    }

    @Override
    public Expr withChildren(List<Expr> children) {
      return new Call(function, children, type);
    }
  }

  /** An argument that its function evaluates. It has the type of its body. */
  record Lambda(List<Variable> parameters, Expr body) implements Expr {
    public Lambda {
      parameters = List.copyOf(parameters);
    }

    @Override
    public SqlType type() {
      return body.type();
    }

    @Override
    public List<Expr> children() {
      return List.of(body);
    }

    @Override
    public Expr withChildren(List<Expr> children) {
      return new Lambda(parameters, children.get(0));
    }
  }

  /** A lambda's parameter. They are numbered from the outermost lambda inwards. */
  record Variable(int index, SqlType type) implements Expr {}
}
