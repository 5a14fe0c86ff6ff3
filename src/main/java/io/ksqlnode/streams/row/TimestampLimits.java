package io.ksqlnode.streams.row;

import io.ksqlnode.format.FormatException;
import org.apache.kafka.common.config.TopicConfig;

/**
 * Holds the times of records to what their topic takes. The broker judges later, by its own clock,
 * so a twentieth of each limit is kept in hand.
 */
final class TimestampLimits {
  private final long lead;
  private final long age;
  private final boolean table;
  private long now;

  TimestampLimits(TopicFacts topic, boolean table) {
    lead = withMargin(topic.maxLeadMillis());
    age = withMargin(topic.maxAgeMillis());
    this.table = table;
  }

  /**
   * A table's row gets the nearest time that will do: its key would otherwise stay stale, and for
   * good if a group's time lies far ahead.
   *
   * @throws FormatException if a stream's row is past a limit
   */
  long fit(long time) {
    if (time - now <= lead && age == Long.MAX_VALUE) {
      return time;
    }
    now = System.currentTimeMillis();
    if (time - now > lead) {
      return nearest(now + lead, TopicConfig.MESSAGE_TIMESTAMP_AFTER_MAX_MS_CONFIG);
    }
    return now - time > age
        ? nearest(now - age, TopicConfig.MESSAGE_TIMESTAMP_BEFORE_MAX_MS_CONFIG)
        : time;
  }

  private long nearest(long time, String limit) {
    if (!table) {
      throw new FormatException("its time is past the topic's " + limit);
    }
    return time;
  }

  private static long withMargin(long limit) {
    return limit == Long.MAX_VALUE ? limit : limit - limit / 20;
  }
}
