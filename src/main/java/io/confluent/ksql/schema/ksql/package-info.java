/**
 * The argument that a jar's schema provider is given, under the name that it was compiled against.
 * Uses only its types.
 */
@NullMarked
package io.confluent.ksql.schema.ksql;

import org.jspecify.annotations.NullMarked;
