package io.ksqlnode.node;

import io.ksqlnode.deploy.RebuildProgress;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One query on one node, at one moment. Counts start when the node does.
 *
 * @param ready whether it lets the node be ready
 * @param reason why it is in this state, if that needs saying
 * @param warning what looks wrong although it runs
 * @param rateIn records a second, over the last few seconds
 * @param lag records in its source and repartition topics that the service, on any node, has yet to
 *     commit. Null while that is not known
 * @param eventTimeDelayMs how far the newest event time that it has read is behind the clock
 * @param deadLetters counts by reason
 * @param restoreRemaining changelog records that it has yet to restore
 * @param rebuild how far a higher REVISION has come; null once it is done
 * @param location where the statement stands, as {@code file:line:column}
 */
public record QueryStatus(
    String id,
    QueryState state,
    boolean ready,
    @Nullable String reason,
    @Nullable String warning,
    int revision,
    String applicationId,
    List<String> sourceTopics,
    String sinkTopic,
    long recordsIn,
    long recordsOut,
    long rateIn,
    long rateOut,
    @Nullable Long lag,
    @Nullable Long eventTimeDelayMs,
    Map<String, Long> deadLetters,
    @Nullable String lastDeadLetter,
    long restarts,
    @Nullable String lastError,
    long restoreRemaining,
    @Nullable RebuildProgress rebuild,
    long stateBytes,
    String location,
    String sql) {}
