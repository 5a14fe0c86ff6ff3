package io.ksqlnode.streams.kafka;

import java.util.Set;

/**
 * What a deploy asks of one run of an application.
 *
 * @param pausedSources the topics that it does not read, and takes to be caught up
 * @param afterAssignment runs on a stream thread after each assignment, before any row. It may
 *     block, or throw to fail the application
 */
public record Controls(Set<String> pausedSources, Runnable afterAssignment) {}
