/**
 * Expressions with their names and types resolved, and the typer that makes them from syntax. Uses
 * {@code type}, {@code sql} and {@code function}.
 */
@NullMarked
package io.ksqlnode.plan.expression;

import org.jspecify.annotations.NullMarked;
