/**
 * The operators that take one row at a time: reading, computing and writing. Uses the flow's parts.
 */
@NullMarked
package io.ksqlnode.streams.row;

import org.jspecify.annotations.NullMarked;
