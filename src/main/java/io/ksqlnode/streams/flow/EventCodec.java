package io.ksqlnode.streams.flow;

import io.ksqlnode.type.BinaryCodec;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Text;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;

/** Events as exchanges and waiting rows hold them. This is a stored format: see docs/state.md. */
final class EventCodec {
  /** A flag that no event has, which leaves room for other things among them. */
  static final int NOT_AN_EVENT = 0x80;

  private static final int DELETED = 1;
  private static final int REPLAYED = 2;
  private static final int HAS_SOURCE = 4;
  private static final int HAS_HEADERS = 8;

  private final BinaryCodec rows;

  EventCodec(List<Field> columns) {
    rows = new BinaryCodec(Field.types(columns));
  }

  void write(Event event, ByteSink out) {
    boolean hasSource = event.source != Event.NO_SOURCE;
    out.writeByte(
        (event.deleted ? DELETED : 0)
            | (event.replayed ? REPLAYED : 0)
            | (hasSource ? HAS_SOURCE : 0)
            | (event.headers.isEmpty() ? 0 : HAS_HEADERS));
    out.writeUnsigned(event.time);
    if (hasSource) {
      out.writeUnsigned(event.source);
      out.writeUnsigned(event.partition);
      out.writeUnsigned(event.offset);
    }
    if (!event.headers.isEmpty()) {
      writeHeaders(event.headers, out);
    }
    rows.write(event.row, 0, out);
  }

  private static void writeHeaders(List<Header> headers, ByteSink out) {
    out.writeUnsigned(headers.size());
    for (Header header : headers) {
      out.writeSized(Text.of(header.key()));
      byte[] value = header.value();
      out.writeByte(value == null ? 0 : 1);
      if (value != null) {
        out.writeSized(Blob.of(value));
      }
    }
  }

  private static List<Header> readHeaders(ByteSource in) {
    List<Header> headers = new ArrayList<>();
    for (int left = in.readSize(); left > 0; left--) {
      String key = in.readText().toString();
      headers.add(new RecordHeader(key, in.readByte() == 0 ? null : in.readBlob().bytes()));
    }
    return headers;
  }

  /** Reads what follows an event's first byte. */
  void read(int flags, ByteSource in, Event event) {
    event.deleted = (flags & DELETED) != 0;
    event.replayed = (flags & REPLAYED) != 0;
    event.time = in.readUnsigned();
    event.source = Event.NO_SOURCE;
    if ((flags & HAS_SOURCE) != 0) {
      event.source = in.readSize();
      event.partition = in.readSize();
      event.offset = in.readUnsigned();
    }
    event.headers = (flags & HAS_HEADERS) == 0 ? List.of() : readHeaders(in);
    rows.read(in, event.row, 0);
  }
}
