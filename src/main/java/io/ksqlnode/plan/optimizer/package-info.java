/** Rules that make a plan cheaper to run, and change none of its results. Uses plan nodes. */
@NullMarked
package io.ksqlnode.plan.optimizer;

import org.jspecify.annotations.NullMarked;
