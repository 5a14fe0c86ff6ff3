/**
 * Statements to a {@link io.ksqlnode.plan.Program}: names and types resolved, ids given. Does no
 * I/O, and uses types, syntax, settings, functions and formats.
 */
@NullMarked
package io.ksqlnode.plan;

import org.jspecify.annotations.NullMarked;
