/** A query's syntax to a tree of plan nodes. Uses the plan's model and the expression typer. */
@NullMarked
package io.ksqlnode.plan.select;

import org.jspecify.annotations.NullMarked;
