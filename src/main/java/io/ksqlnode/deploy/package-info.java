/**
 * What a program needs on the cluster: the deployment record, the diff, topics and connectors.
 *
 * <p>May use {@code streams} and every package above it.
 */
@NullMarked
package io.ksqlnode.deploy;

import org.jspecify.annotations.NullMarked;
