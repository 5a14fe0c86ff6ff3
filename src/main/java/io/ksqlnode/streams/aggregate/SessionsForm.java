package io.ksqlnode.streams.aggregate;

import io.ksqlnode.plan.node.Aggregate;
import io.ksqlnode.streams.flow.Cache;
import io.ksqlnode.streams.flow.Version;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import java.util.ArrayList;
import java.util.List;

/** The stored form of a key's sessions, and of a page of them. */
final class SessionsForm implements Cache.Form<Sessions> {
  private final GroupForm groups;

  /**
   * Some older sessions, in the order of their ends.
   *
   * @param earlierEnd the latest end in the page before this one
   */
  record Page(long earlierEnd, List<Session> sessions) {}

  SessionsForm(Aggregate node) {
    groups = new GroupForm(node);
  }

  @Override
  public Sessions read(ByteSource in) {
    Version.check(in);
    Sessions sessions = new Sessions();
    sessions.rows = in.readUnsigned();
    sessions.timer = in.readUnsigned();
    sessions.firstPage = in.readUnsigned();
    sessions.nextPage = in.readUnsigned();
    sessions.pagedEnd = in.readUnsigned();
    readList(in).forEach(sessions::insert);
    return sessions;
  }

  @Override
  public void write(Sessions sessions, ByteSink out) {
    Version.write(out);
    out.writeUnsigned(sessions.rows);
    out.writeUnsigned(sessions.timer);
    out.writeUnsigned(sessions.firstPage);
    out.writeUnsigned(sessions.nextPage);
    out.writeUnsigned(sessions.pagedEnd);
    writeList(sessions.recent, out);
  }

  @Override
  public int weigh(Sessions sessions) {
    return 160 + sessions.weight;
  }

  Page readPage(byte[] bytes) {
    ByteSource in = Version.check(new ByteSource(bytes));
    return new Page(in.readUnsigned(), readList(in));
  }

  byte[] writePage(Page page) {
    ByteSink out = Version.write(new ByteSink());
    out.writeUnsigned(page.earlierEnd());
    writeList(page.sessions(), out);
    return out.toByteArray();
  }

  private List<Session> readList(ByteSource in) {
    List<Session> sessions = new ArrayList<>();
    long end = 0;
    for (int left = in.readSize(); left > 0; left--) {
      Group group = groups.empty();
      end += in.readUnsigned();
      group.time = end;
      Session session = new Session(in.readUnsigned(), end - in.readUnsigned(), group);
      group.readAccumulators(in);
      session.published = true;
      sessions.add(session);
    }
    return sessions;
  }

  private static void writeList(List<Session> sessions, ByteSink out) {
    out.writeUnsigned(sessions.size());
    long end = 0;
    for (Session session : sessions) {
      out.writeUnsigned(session.end() - end);
      end = session.end();
      out.writeUnsigned(session.number);
      out.writeUnsigned(end - session.start);
      session.group.writeAccumulators(out);
    }
  }
}
