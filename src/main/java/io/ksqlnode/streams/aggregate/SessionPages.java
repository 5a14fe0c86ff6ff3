package io.ksqlnode.streams.aggregate;

import io.ksqlnode.streams.aggregate.SessionsForm.Page;
import io.ksqlnode.streams.flow.Store;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Moves the older sessions of a key between its entry and its pages. */
final class SessionPages {
  private static final int PAGE_SESSIONS = 8;

  private final Store store;
  private final SessionsForm form;

  SessionPages(Store store, SessionsForm form) {
    this.store = store;
    this.form = form;
  }

  /** Puts the oldest of the recent sessions in pages, as long as that leaves more than one. */
  void spill(byte[] key, Sessions sessions) {
    int spilled = 0;
    for (; sessions.recent.size() - spilled > PAGE_SESSIONS + 1; spilled += PAGE_SESSIONS) {
      List<Session> oldest = sessions.recent.subList(spilled, spilled + PAGE_SESSIONS);
      write(key, sessions.nextPage++, new Page(sessions.pagedEnd, oldest));
      sessions.pagedEnd = oldest.get(PAGE_SESSIONS - 1).end();
    }
    sessions.removeOldest(spilled);
  }

  /** Makes every session that ends from this time on a recent one. Says whether any was not. */
  boolean recall(byte[] key, Sessions sessions, long earliestEnd) {
    if (!sessions.hasPages() || sessions.pagedEnd < earliestEnd) {
      return false;
    }
    Deque<Session> recalled = new ArrayDeque<>();
    while (sessions.hasPages() && sessions.pagedEnd >= earliestEnd) {
      Page page = read(key, --sessions.nextPage);
      delete(key, sessions.nextPage);
      for (int i = page.sessions().size() - 1; i >= 0; i--) {
        recalled.addFirst(page.sessions().get(i));
      }
      sessions.pagedEnd = page.earlierEnd();
    }
    sessions.addOldest(recalled);
    return true;
  }

  /**
   * Takes out the sessions that end before a time, the oldest first, and gives the earliest end
   * that is left, or {@link Sessions#NONE}.
   */
  long expire(byte[] key, Sessions sessions, long boundary, Consumer<Session> expired) {
    for (; sessions.hasPages(); sessions.firstPage++) {
      Page page = read(key, sessions.firstPage);
      List<Session> all = page.sessions();
      int count = expire(all, boundary, expired);
      if (count < all.size()) {
        write(key, sessions.firstPage, new Page(page.earlierEnd(), all.subList(count, all.size())));
        return all.get(count).end();
      }
      delete(key, sessions.firstPage);
    }
    sessions.removeOldest(expire(sessions.recent, boundary, expired));
    return sessions.recent.isEmpty() ? Sessions.NONE : sessions.recent.get(0).end();
  }

  private static int expire(List<Session> sessions, long boundary, Consumer<Session> expired) {
    int count = 0;
    while (count < sessions.size() && sessions.get(count).end() < boundary) {
      expired.accept(sessions.get(count++));
    }
    return count;
  }

  private Page read(byte[] key, long number) {
    return form.readPage(Objects.requireNonNull(store.get(pageKey(key, number))));
  }

  private void write(byte[] key, long number, Page page) {
    store.put(pageKey(key, number), form.writePage(page));
  }

  private void delete(byte[] key, long number) {
    store.put(pageKey(key, number), null);
  }

  private static byte[] pageKey(byte[] key, long number) {
    return Prefix.under(Prefix.SESSION_PAGE, key, number).toByteArray();
  }
}
