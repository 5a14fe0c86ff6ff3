/**
 * What function jars throw, under the name that they were compiled against. Uses only its sibling
 * packages.
 */
@NullMarked
package io.confluent.ksql.function;

import org.jspecify.annotations.NullMarked;
