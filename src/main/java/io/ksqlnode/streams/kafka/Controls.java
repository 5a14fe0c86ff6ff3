package io.ksqlnode.streams.kafka;

/**
 * What a deploy asks of one run of an application.
 *
 * @param sourcesPaused it reads its repartition topics alone, and takes its sources to be caught up
 * @param afterAssignment runs on a stream thread after each assignment, before any row. It may
 *     block, or throw to fail the application
 */
public record Controls(boolean sourcesPaused, Runnable afterAssignment) {
  public static final Controls NONE = new Controls(false, () -> {});
}
