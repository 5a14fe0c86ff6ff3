/**
 * Runs a query as a Kafka Streams application, a batch at a time. All use of Streams' internals is
 * here. Uses the dataflow and settings.
 */
@NullMarked
package io.ksqlnode.streams.kafka;

import org.jspecify.annotations.NullMarked;
