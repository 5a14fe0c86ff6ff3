/**
 * Tuples and the base exception of function jars, under the names that they were compiled against.
 * Uses nothing.
 */
@NullMarked
package io.confluent.ksql.util;

import org.jspecify.annotations.NullMarked;
