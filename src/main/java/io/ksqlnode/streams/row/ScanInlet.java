package io.ksqlnode.streams.row;

import io.ksqlnode.codegen.RowProgram;
import io.ksqlnode.codegen.RowPrograms;
import io.ksqlnode.format.Codec;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.registry.Frame;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.Scan;
import io.ksqlnode.plan.node.Scan.Origin;
import io.ksqlnode.streams.flow.DeadLetters;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Inlet;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Progress;
import io.ksqlnode.streams.flow.Reason;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.type.Row;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;

/** Runs a {@link Scan}: decodes each record, and gives it its event time. */
public final class ScanInlet implements Inlet {
  private final RecordDecoder decoder;
  private final @Nullable OneRow eventTime;
  private final int timeColumn;
  private final boolean table;
  private final int rowTimeColumn;
  private final long replayedBelow;
  private final TaskContext context;
  private final DeadLetters deadLetters;
  private final Operator next;
  private final Event event;
  private final RecordLookahead lookahead = new RecordLookahead();
  private long clock = Progress.NEVER;

  /**
   * What the tasks of one scan share.
   *
   * @param source the position of its topic among those that the query reads
   * @param handOver for each partition, the first offset whose results are not yet written
   */
  public static Inlet.Factory factory(
      Scan scan, Codec key, Codec value, int source, Map<Integer, Long> handOver) {
    Expr time = scan.eventTime();
    Supplier<RowProgram> program =
        time == null || time instanceof Expr.Column ? null : RowPrograms.project(List.of(time));
    return (context, next) -> {
      ScanInlet inlet =
          new ScanInlet(
              scan,
              new RecordDecoder(scan, key, value),
              program == null ? null : new OneRow(program.get(), 1),
              handOver.getOrDefault(context.partition(), 0L),
              context,
              next);
      inlet.event.source = source;
      inlet.event.partition = context.partition();
      return inlet;
    };
  }

  private ScanInlet(
      Scan scan,
      RecordDecoder decoder,
      @Nullable OneRow eventTime,
      long replayedBelow,
      TaskContext context,
      Operator next) {
    this.decoder = decoder;
    this.eventTime = eventTime;
    this.replayedBelow = replayedBelow;
    this.context = context;
    deadLetters = context.deadLetters(scan.shape().columns());
    this.next = next;
    timeColumn = scan.eventTime() instanceof Expr.Column column ? column.index() : -1;
    table = scan.shape().isTable();
    rowTimeColumn = scan.columns().stream().map(c -> c.origin()).toList().indexOf(Origin.ROWTIME);
    event = new Event(scan.columns().size());
  }

  @Override
  public void read(List<ConsumerRecord<byte[], byte[]>> batch) {
    for (int i = 0; i < batch.size(); i++) {
      if (i % RecordLookahead.RECORDS == 0) {
        lookahead.draw(batch, i);
      }
      read(batch.get(i));
    }
  }

  private void read(ConsumerRecord<byte[], byte[]> record) {
    event.record = record;
    event.headers = forwarded(record.headers().toArray());
    event.offset = record.offset();
    event.replayed = record.offset() < replayedBelow;
    if (decode(record) && stamp(record)) {
      next.accept(event);
    }
  }

  /** A schema's id describes the bytes that came, and would mislabel those of the sink. */
  private static List<Header> forwarded(Header[] headers) {
    return headers.length == 0
        ? List.of()
        : Arrays.stream(headers).filter(header -> !Frame.isIdHeader(header.key())).toList();
  }

  @Override
  public void advance(boolean caughtUp, boolean beat) {
    next.advance(new Progress(clock, caughtUp, beat));
  }

  @Override
  public long clock() {
    return clock;
  }

  private boolean decode(ConsumerRecord<byte[], byte[]> record) {
    String part = "the key";
    try {
      if (!decoder.readKey(record, event.row) && table) {
        return reject(Reason.NULL_KEY, "a table's record has no key");
      }
      part = "the value";
      event.deleted = !decoder.readValue(record, event.row);
      return true;
    } catch (FormatException e) {
      return reject(Reason.UNREADABLE, "cannot read " + part + ": " + e.getMessage());
    }
  }

  private boolean stamp(ConsumerRecord<byte[], byte[]> record) {
    Row row = event.row;
    long time = record.timestamp();
    String problem = "the record has no timestamp";
    if (timeColumn >= 0) {
      time = row.isNull(timeColumn) ? -1 : row.getLong(timeColumn);
      problem = "the TIMESTAMP column is NULL or negative";
    } else if (eventTime != null) {
      time = eventTime.timeOf(row);
      problem = time < 0 ? eventTime.problem() : problem;
    }
    if (time < 0 && table && event.deleted) {
      time = Math.max(0, record.timestamp()); // A tombstone has no value to take a time from.
    }
    if (time < 0) {
      return reject(Reason.TIMESTAMP, problem);
    }
    event.time = time;
    clock = Math.max(clock, time);
    if (rowTimeColumn >= 0) {
      row.setLong(rowTimeColumn, time);
    }
    return true;
  }

  private boolean reject(Reason reason, String error) {
    if (context.isFirstToReject(event.offset)) {
      deadLetters.report(reason, event, error);
    }
    return false;
  }
}
