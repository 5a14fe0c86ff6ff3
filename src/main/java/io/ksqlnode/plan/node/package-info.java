/** The operators of a query, as an immutable tree. Uses sources and typed expressions. */
@NullMarked
package io.ksqlnode.plan.node;

import org.jspecify.annotations.NullMarked;
