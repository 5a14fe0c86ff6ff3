/** Prints rows for people and for pipes. Uses type, function and format. */
@NullMarked
package io.ksqlnode.query.output;

import org.jspecify.annotations.NullMarked;
