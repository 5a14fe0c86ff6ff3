/**
 * What a query means, and what a change to it takes. Pure: it does no I/O. Uses plans and {@code
 * deploy.record}.
 */
@NullMarked
package io.ksqlnode.deploy.diff;

import org.jspecify.annotations.NullMarked;
