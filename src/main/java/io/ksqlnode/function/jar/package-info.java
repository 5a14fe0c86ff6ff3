/**
 * Loads users' ksqlDB functions from jars and classes. Uses {@code type}, {@code sql}, {@code
 * function} and its aggregates.
 */
@NullMarked
package io.ksqlnode.function.jar;

import org.jspecify.annotations.NullMarked;
