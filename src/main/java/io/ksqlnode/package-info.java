/**
 * The embedding API: start from {@link io.ksqlnode.KsqlNode}. It may use {@code node} and above.
 */
@NullMarked
package io.ksqlnode;

import org.jspecify.annotations.NullMarked;
