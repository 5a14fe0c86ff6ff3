/**
 * The annotations of users' scalar functions, under the names that jars were compiled against. Uses
 * nothing.
 */
@NullMarked
package io.confluent.ksql.function.udf;

import org.jspecify.annotations.NullMarked;
