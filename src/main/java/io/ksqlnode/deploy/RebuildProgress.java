package io.ksqlnode.deploy;

import io.ksqlnode.deploy.record.Course;

/**
 * How far a rebuild has come, on all nodes together.
 *
 * @param remainingRecords what it has yet to read, once it is catching up
 */
public record RebuildProgress(Course.Phase phase, long remainingRecords) {}
