/**
 * The annotations of users' table functions, under the names that jars were compiled against. Uses
 * nothing.
 */
@NullMarked
package io.confluent.ksql.function.udtf;

import org.jspecify.annotations.NullMarked;
