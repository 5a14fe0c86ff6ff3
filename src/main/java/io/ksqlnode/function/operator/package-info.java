/**
 * What operators and casts do to values that are not NULL, for generated code to call. Uses {@code
 * type} and {@code function}.
 */
@NullMarked
package io.ksqlnode.function.operator;

import org.jspecify.annotations.NullMarked;
