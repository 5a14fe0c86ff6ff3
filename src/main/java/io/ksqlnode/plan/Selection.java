package io.ksqlnode.plan;

import io.ksqlnode.plan.node.PlanNode;
import java.util.OptionalLong;

/**
 * A SELECT that is run once, for a person. The selected columns are the values of the root's shape;
 * a table's key and bounds come before them, so that a reader can tell which row changed.
 *
 * @param follows it has an EMIT clause, and so does not end with the topics as they stand
 */
public record Selection(PlanNode root, boolean follows, OptionalLong limit) {}
