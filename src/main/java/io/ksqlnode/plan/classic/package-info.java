/**
 * The dialect of KSQL 5.x, as a rewrite of its statements into modern ones. Uses syntax, functions
 * and the names that the catalog resolves.
 */
@NullMarked
package io.ksqlnode.plan.classic;

import org.jspecify.annotations.NullMarked;
