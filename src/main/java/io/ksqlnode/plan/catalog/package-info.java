/**
 * A script's statements to the sources, queries and rows that they end up declaring. Uses the
 * plan's model, the query planner, the optimizer and formats.
 */
@NullMarked
package io.ksqlnode.plan.catalog;

import org.jspecify.annotations.NullMarked;
