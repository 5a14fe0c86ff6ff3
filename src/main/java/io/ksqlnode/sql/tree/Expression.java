package io.ksqlnode.sql.tree;

import io.ksqlnode.sql.Span;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * An expression as written, without its parentheses. {@code a NOT LIKE b}, {@code NOT IN}, {@code
 * NOT BETWEEN}, {@code IS NOT NULL} and {@code IS NOT DISTINCT FROM} are a NOT around the plain
 * form.
 */
public sealed interface Expression {
  Span span();

  <R> R accept(Visitor<R> visitor);

  /**
   * Null, or a Boolean, String, Integer, Long, BigDecimal ({@code 1.5}) or Double ({@code 1e3}). A
   * minus sign before a number is part of it.
   */
  record Literal(@Nullable Object value, Span span) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code name} or {@code source.name}: a column, or a lambda's parameter. */
  record Column(@Nullable Name source, Name name, Span span) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code struct->field}. */
  record Dereference(Expression struct, Name field, Span span) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code base[index]}. */
  record Subscript(Expression base, Expression index, Span span) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** An operator with one operand. */
  record Unary(UnaryOperator operator, Expression operand, Span span) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A chain of ANDs or of ORs is a balanced tree, in the order written. Others lean left. */
  record Binary(BinaryOperator operator, Expression left, Expression right, Span span)
      implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code value BETWEEN low AND high}. */
  record Between(Expression value, Expression low, Expression high, Span span)
      implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code value IN (candidates)}. */
  record In(Expression value, List<Expression> candidates, Span span) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code value LIKE pattern [ESCAPE 'c']}. */
  record Like(Expression value, Expression pattern, @Nullable Character escape, Span span)
      implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code CASE [operand] WHEN … THEN … [ELSE otherwise] END}. */
  record Case(
      @Nullable Expression operand, List<When> branches, @Nullable Expression otherwise, Span span)
      implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code CAST(value AS type)}, and a typed literal such as {@code DATE '2020-01-31'}. */
  record Cast(Expression value, TypeName type, Span span) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * A call of any kind of function, whose name is in upper case. {@code COUNT(*)} has no arguments.
   */
  record Call(Name function, boolean distinct, List<Expression> arguments, Span span)
      implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code (x, y) => body}, only ever an argument of a call. */
  record Lambda(List<Name> parameters, Expression body, Span span) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A unit as the first argument of TIMESTAMPADD, DATEADD, TIMEADD or their SUB forms. */
  record IntervalUnit(TimeUnit unit, Span span) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code FLOOR(time TO unit)}, or {@code CEIL} if {@code up}. */
  record RoundTime(boolean up, Expression time, CalendarUnit unit, Span span)
      implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code ARRAY[elements]}. */
  record NewArray(List<Expression> elements, Span span) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code MAP(key := value, …)}. */
  record NewMap(List<MapEntry> entries, Span span) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code STRUCT(name := value, …)}. */
  record NewStruct(List<FieldValue> fields, Span span) implements Expression {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A branch of a CASE. The condition is a value to compare with, if the CASE has an operand. */
  record When(Expression condition, Expression result) {}

  /** {@code key := value}. */
  record MapEntry(Expression key, Expression value) {}

  /** {@code name := value}. */
  record FieldValue(Name name, Expression value) {}

  /** One method for each kind, so that the compiler finds a missed one. */
  interface Visitor<R> {
    R visit(Literal node);

    R visit(Column node);

    R visit(Dereference node);

    R visit(Subscript node);

    R visit(Unary node);

    R visit(Binary node);

    R visit(Between node);

    R visit(In node);

    R visit(Like node);

    R visit(Case node);

    R visit(Cast node);

    R visit(Call node);

    R visit(Lambda node);

    R visit(IntervalUnit node);

    R visit(RoundTime node);

    R visit(NewArray node);

    R visit(NewMap node);

    R visit(NewStruct node);
  }
}
