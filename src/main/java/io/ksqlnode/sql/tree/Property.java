package io.ksqlnode.sql.tree;

/**
 * An entry of a WITH clause. Its name is in upper case, quoted or not, except in a connector. No
 * name stands twice in one clause.
 */
public record Property(Name name, Expression.Literal value) {}
