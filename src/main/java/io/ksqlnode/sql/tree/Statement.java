package io.ksqlnode.sql.tree;

import io.ksqlnode.sql.Span;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One statement. Its span leaves out the semicolon. */
public sealed interface Statement {
  Span span();

  <R> R accept(Visitor<R> visitor);

  /** {@code CREATE [SOURCE] STREAM|TABLE name [(columns)] WITH (…)}. SOURCE makes it read-only. */
  record CreateSource(
      SourceKind kind,
      Name name,
      boolean orReplace,
      boolean ifNotExists,
      boolean readOnly,
      List<ColumnDefinition> columns,
      List<Property> properties,
      Span span)
      implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code CREATE STREAM|TABLE name [WITH (…)] AS query}. */
  record CreateAs(
      SourceKind kind,
      Name name,
      boolean orReplace,
      boolean ifNotExists,
      List<Property> properties,
      Query query,
      Span span)
      implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code INSERT INTO target [WITH (…)] query}. */
  record InsertInto(Name target, List<Property> properties, Query query, Span span)
      implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code INSERT INTO target [(columns)] VALUES (…)}. Several rows become a statement each. */
  record InsertValues(Name target, List<Name> columns, List<Expression> values, Span span)
      implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code CREATE TYPE name AS type}. */
  record CreateType(Name name, boolean ifNotExists, TypeName type, Span span) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code DROP TYPE name}. */
  record DropType(Name name, boolean ifExists, Span span) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code ALTER STREAM|TABLE name ADD COLUMN …}. */
  record AlterSource(SourceKind kind, Name name, List<ColumnDefinition> added, Span span)
      implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code DROP STREAM|TABLE name}. */
  record DropSource(SourceKind kind, Name name, boolean ifExists, boolean deleteTopic, Span span)
      implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * {@code SET 'key' = 'value'}, or {@code UNSET 'key'} if the value is null. It holds to the end
   * of its file.
   */
  record SetProperty(String key, @Nullable String value, Span span) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code CREATE SOURCE|SINK CONNECTOR}. Property names are as written, and may hold secrets. */
  record CreateConnector(
      boolean source, Name name, boolean ifNotExists, List<Property> properties, Span span)
      implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code DROP CONNECTOR name}. */
  record DropConnector(Name name, boolean ifExists, Span span) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code TERMINATE|PAUSE|RESUME query}. The query is null for ALL. */
  record ControlQuery(Control action, @Nullable Name query, Span span) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code ASSERT [NOT EXISTS] TOPIC topic [WITH (…)] [TIMEOUT …]}. */
  record AssertTopic(
      boolean exists,
      String topic,
      List<Property> properties,
      @Nullable Duration timeout,
      Span span)
      implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code ASSERT [NOT EXISTS] SCHEMA [SUBJECT subject] [ID id] [TIMEOUT …]}. */
  record AssertSchema(
      boolean exists,
      @Nullable String subject,
      @Nullable Integer id,
      @Nullable Duration timeout,
      Span span)
      implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A statement for {@code ksql-node query}, which a query file skips. */
  record Interactive(Request request, Span span) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A statement that only a SQL test may hold. */
  record TestAssertion(Expectation expectation, Span span) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /**
   * Stands for a statement whose syntax error has been reported. What uses the name that it would
   * have declared is not a further mistake.
   */
  record Broken(@Nullable Name declared, Span span) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** What is done to a query. */
  enum Control {
    TERMINATE,
    PAUSE,
    RESUME
  }

  /** One method for each kind, so that the compiler finds a missed one. */
  interface Visitor<R> {
    R visit(CreateSource node);

    R visit(CreateAs node);

    R visit(InsertInto node);

    R visit(InsertValues node);

    R visit(CreateType node);

    R visit(DropType node);

    R visit(AlterSource node);

    R visit(DropSource node);

    R visit(SetProperty node);

    R visit(CreateConnector node);

    R visit(DropConnector node);

    R visit(ControlQuery node);

    R visit(AssertTopic node);

    R visit(AssertSchema node);

    R visit(Interactive node);

    R visit(TestAssertion node);

    R visit(Broken node);
  }
}
