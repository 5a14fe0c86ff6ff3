/**
 * The operators of joins, and where their rows must lie. Uses {@code streams.flow} and what is
 * above {@code streams}. Its stored formats are in docs/state-joins.md.
 */
@NullMarked
package io.ksqlnode.streams.join;

import org.jspecify.annotations.NullMarked;
