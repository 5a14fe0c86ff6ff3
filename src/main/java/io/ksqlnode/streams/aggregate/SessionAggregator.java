package io.ksqlnode.streams.aggregate;

import io.ksqlnode.plan.node.Windowing;
import io.ksqlnode.streams.flow.Cache;
import io.ksqlnode.streams.flow.Clock;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Operator;
import io.ksqlnode.streams.flow.Reason;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.streams.flow.Version;
import io.ksqlnode.type.ByteSink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;

/**
 * Aggregates in sessions. Each key has one timer in the store, at or before the end of its oldest
 * session, so one scan finds the keys that have sessions to close.
 */
final class SessionAggregator extends Aggregator<Sessions> {
  private static final int TIMER_OWNER = 1 + Long.BYTES;
  private static final byte[] TIMER_VALUE = Version.write(new ByteSink()).toByteArray();

  private final Windowing window;
  private final boolean emitsFinal;
  private final int horizon;
  private final GroupForm groups;
  private final SessionPages pages;
  private final List<Session> touched = new ArrayList<>();
  private final ClosedSessions closed;

  /** Every session that ends before this has been freed. */
  private final Clock freed;

  SessionAggregator(Layout layout, Windowing window, TaskContext context, Operator next) {
    super(layout, new SessionsForm(layout.node()), context, next);
    this.window = window;
    emitsFinal = layout.emitsFinal();
    horizon = layout.horizon();
    groups = new GroupForm(layout.node());
    pages = new SessionPages(store, new SessionsForm(layout.node()));
    closed = new ClosedSessions(results);
    freed = context.clock(layout.node().role() + ".freed");
    freed.raise(0);
  }

  @Override
  public void accept(Event event) {
    Cache.Entry<Sessions> entry = entry(cache.key(), event);
    if (entry == null) {
      return;
    }
    Sessions sessions = Objects.requireNonNullElseGet(entry.value(), Sessions::new);
    // A session that the row's own clock has closed is out of reach, freed yet or not, so the
    // result does not depend on where commits fall.
    long open = Math.max(event.row.getLong(horizon), freed.time());
    long earliestEnd = Math.max(event.time - window.size(), open);
    boolean recalled = pages.recall(entry.key(), sessions, earliestEnd);
    touched.clear();
    sessions.take(earliestEnd, Times.end(event.time, window), touched);
    boolean late = touched.isEmpty() && event.time < open;
    reporter.about(event, sessions.rows);
    if (late) {
      reporter.report(Reason.LATE, Times.LATE);
    } else {
      sessions.insert(join(entry.key(), sessions, event.time));
      sessions.rows++;
    }
    if (!late || recalled) {
      cache.put(entry, sessions);
    }
    makeRoom();
  }

  @Override
  List<ToLongFunction<Sessions>> steps() {
    return List.of(
        sessions -> sessions.rows,
        sessions -> sessions.recent.size(),
        ofLast(session -> session.start),
        ofLast(Session::end),
        ofLast(Session::weight));
  }

  private static ToLongFunction<Sessions> ofLast(ToLongFunction<Session> step) {
    return sessions ->
        sessions.recent.isEmpty()
            ? 0
            : step.applyAsLong(sessions.recent.get(sessions.recent.size() - 1));
  }

  /** Makes one session of the current row and the sessions that it touches. */
  private Session join(byte[] key, Sessions sessions, long time) {
    for (Session session : touched) {
      // As in ksqlDB, a session is replaced unless the row falls on its only instant.
      if (session.published
          && (touched.size() > 1 || session.start != time || session.end() != time)) {
        sessions.retired.add(new Sessions.Bounds(session.start, session.end()));
        session.published = false;
      }
    }
    Session joined =
        touched.isEmpty() ? new Session(sessions.rows, time, groups.empty()) : touched.get(0);
    for (int i = 1; i < touched.size(); i++) {
      Session later = touched.get(i);
      calls.merge(joined.group, later.group, reporter);
      distinct.merge(joined, later, key, reporter);
      joined.start = Math.min(joined.start, later.start);
    }
    calls.add(joined.group, reporter);
    distinct.add(joined.group, key, joined.number, reporter);
    joined.start = Math.min(joined.start, time);
    joined.changed = true;
    return joined;
  }

  @Override
  void settle(Cache.Entry<Sessions> entry, Sessions sessions) {
    if (!emitsFinal) {
      emitChanges(entry.key(), sessions);
    }
    sessions.retired.clear();
    if (!sessions.recent.isEmpty() && sessions.recent.get(0).end() < sessions.timer) {
      setTimer(entry.key(), sessions, sessions.recent.get(0).end());
    }
    pages.spill(entry.key(), sessions);
  }

  private void emitChanges(byte[] key, Sessions sessions) {
    results.key(key, 1);
    for (Sessions.Bounds bounds : sessions.retired) {
      results.window(bounds.start(), bounds.end()).delete(bounds.end());
    }
    for (Session session : sessions.recent) {
      if (session.changed) {
        results.window(session.start, session.end()).emit(session.group);
        session.changed = false;
        session.published = true;
      }
    }
  }

  @Override
  long close(long clock) {
    long span = window.size() + window.grace();
    long boundary = Times.before(clock, emitsFinal ? span : window.retention());
    if (boundary > freed.time()) {
      store.scan(
          Prefix.withTime(Prefix.SESSION_TIMER, freed.time()).toByteArray(),
          Prefix.withTime(Prefix.SESSION_TIMER, boundary).toByteArray(),
          (timer, value) -> {
            expire(cache.entry(Arrays.copyOfRange(timer, TIMER_OWNER, timer.length)), boundary);
            return true;
          });
      closed.emit();
      freed.raise(boundary);
    }
    return Times.before(clock, span);
  }

  private void expire(Cache.Entry<Sessions> entry, long boundary) {
    byte[] key = entry.key();
    Sessions sessions = Objects.requireNonNull(entry.value());
    long earliestEnd = pages.expire(key, sessions, boundary, session -> free(key, session));
    setTimer(key, sessions, earliestEnd);
    cache.put(entry, sessions.hasPages() || !sessions.recent.isEmpty() ? sessions : null);
    makeRoom();
  }

  private void free(byte[] key, Session session) {
    distinct.free(key, session.number);
    if (emitsFinal) {
      closed.add(key, session);
    }
  }

  private void setTimer(byte[] key, Sessions sessions, long time) {
    if (sessions.timer != Sessions.NONE) {
      store.put(timerKey(sessions.timer, key), null);
    }
    if (time != Sessions.NONE) {
      store.put(timerKey(time, key), TIMER_VALUE);
    }
    sessions.timer = time;
  }

  private static byte[] timerKey(long time, byte[] key) {
    ByteSink timer = Prefix.withTime(Prefix.SESSION_TIMER, time);
    timer.write(key);
    return timer.toByteArray();
  }
}
