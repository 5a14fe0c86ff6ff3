/**
 * Aggregate functions: what an accumulator is, and the built-in ones. Uses {@code type} and the
 * declarations of {@code function}.
 */
@NullMarked
package io.ksqlnode.function.aggregate;

import org.jspecify.annotations.NullMarked;
