package io.ksqlnode.streams.flow;

import io.ksqlnode.type.Row;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;

/**
 * A row on its way through a task. An operator fills its one event again for each row that it
 * emits, so whoever wants to keep an event or its row takes a {@link #copy}.
 */
public final class Event {
  /** The source of an event that no single record gave. */
  public static final int NO_SOURCE = -1;

  public Row row;

  /** The event time, which is never negative. */
  public long time;

  /**
   * A table's key is deleted, or a stream's record has a null value. Otherwise a table's row
   * replaces the last with its key. Events never carry the old row: who needs it stores it.
   */
  public boolean deleted;

  /** Which input of a {@link Flow.Merge} this came from. */
  public int side;

  /** An earlier revision wrote this row's results. It only warms state, and is never written. */
  public boolean replayed;

  /** The record that this came from, until that is out of reach. */
  public @Nullable ConsumerRecord<byte[], byte[]> record;

  /** That record's headers, which go on to the sink. */
  public List<Header> headers = List.of();

  /** The position of that record's topic among those that the query reads. */
  public int source = NO_SOURCE;

  public int partition;
  public long offset;

  /** An event from nowhere, with a row of NULLs. */
  public Event(int width) {
    this(new Row(width));
  }

  public Event(Row row) {
    this.row = row;
  }

  /** Takes everything but the row from the event that caused this one. */
  public Event causedBy(Event cause) {
    time = cause.time;
    deleted = cause.deleted;
    side = cause.side;
    replayed = cause.replayed;
    record = cause.record;
    headers = cause.headers;
    source = cause.source;
    partition = cause.partition;
    offset = cause.offset;
    return this;
  }

  /** How a message names it, given the topics that the query reads. */
  public String place(List<String> topics) {
    return source == NO_SOURCE
        ? "a row"
        : "%s-%d at offset %d".formatted(topics.get(source), partition, offset);
  }

  public Event copy() {
    return new Event(row.copy()).causedBy(this);
  }
}
