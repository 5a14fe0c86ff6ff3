/**
 * A plan as stages of operators, which {@code streams.kafka} and {@code streams.memory} host. Uses
 * plans, generated code and formats.
 */
@NullMarked
package io.ksqlnode.streams;

import org.jspecify.annotations.NullMarked;
