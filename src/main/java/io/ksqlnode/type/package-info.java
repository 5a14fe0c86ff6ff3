/** SQL types, the Java form of their values, and the encoding of stored values. Uses nothing. */
@NullMarked
package io.ksqlnode.type;

import org.jspecify.annotations.NullMarked;
