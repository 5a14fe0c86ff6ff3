/**
 * The operators of GROUP BY: groups, windows and sessions. Start at {@link
 * io.ksqlnode.streams.aggregate.Aggregations}. Uses plan nodes, accumulators and {@code flow}.
 */
@NullMarked
package io.ksqlnode.streams.aggregate;

import org.jspecify.annotations.NullMarked;
