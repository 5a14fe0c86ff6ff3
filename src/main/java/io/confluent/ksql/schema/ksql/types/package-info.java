/**
 * SQL types as function jars see them, under the names that they were compiled against. Uses
 * nothing.
 */
@NullMarked
package io.confluent.ksql.schema.ksql.types;

import org.jspecify.annotations.NullMarked;
