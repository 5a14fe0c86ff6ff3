/**
 * Typed expressions as JVM classes: the only evaluator, for constants too. Uses {@code type},
 * {@code function} and {@code plan}.
 */
@NullMarked
package io.ksqlnode.codegen;

import org.jspecify.annotations.NullMarked;
