/**
 * The process: from files to a program, then supervision, health, metrics and HTTP.
 *
 * <p>May use {@code deploy} and every package above it.
 */
@NullMarked
package io.ksqlnode.node;

import org.jspecify.annotations.NullMarked;
