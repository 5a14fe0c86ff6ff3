/**
 * What operators are made of and how they are wired into tasks, whoever hosts those. Start at
 * {@link io.ksqlnode.streams.flow.Flow}. Uses types and formats.
 */
@NullMarked
package io.ksqlnode.streams.flow;

import org.jspecify.annotations.NullMarked;
