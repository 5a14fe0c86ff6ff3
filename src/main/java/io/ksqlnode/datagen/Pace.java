package io.ksqlnode.datagen;

/**
 * How much each recipe writes, and how fast.
 *
 * @param count {@link Long#MAX_VALUE} to go on until stopped
 * @param rate records a second; infinite for as fast as possible
 */
public record Pace(long count, double rate, long seed) {}
