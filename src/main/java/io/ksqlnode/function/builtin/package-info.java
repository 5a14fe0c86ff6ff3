/**
 * The built-in scalar and table functions, each declared once. Uses {@code type}, {@code function}
 * and its operators and aggregates.
 */
@NullMarked
package io.ksqlnode.function.builtin;

import org.jspecify.annotations.NullMarked;
