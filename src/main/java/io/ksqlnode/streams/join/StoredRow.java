package io.ksqlnode.streams.join;

import io.ksqlnode.streams.flow.Cache;
import io.ksqlnode.streams.flow.Version;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import java.util.List;

/** A side's row as a join keeps it, with its columns in their binary form. */
record StoredRow(long time, boolean replayed, Blob columns) {
  private static final int OBJECT_BYTES = 72;

  /** A value that is one row. */
  static final Cache.Form<StoredRow> FORM =
      new Cache.Form<>() {
        @Override
        public StoredRow read(ByteSource in) {
          return StoredRow.read(Version.check(in));
        }

        @Override
        public void write(StoredRow row, ByteSink out) {
          row.write(Version.write(out));
        }

        @Override
        public int weigh(StoredRow row) {
          return row.weight();
        }
      };

  static StoredRow read(ByteSource in) {
    return read(in.readUnsigned(), in);
  }

  /** Reads a run of rows, and adds those whose time is from {@code from} to {@code to}. */
  static void readBetween(ByteSource in, long from, long to, List<StoredRow> rows) {
    while (in.hasMore()) {
      long header = in.readUnsigned();
      long time = header >>> 1;
      if (time >= from && time <= to) {
        rows.add(read(header, in));
      } else {
        in.skip(in.readSize());
      }
    }
  }

  private static StoredRow read(long header, ByteSource in) {
    return new StoredRow(header >>> 1, (header & 1) != 0, in.readBlob());
  }

  void write(ByteSink out) {
    out.writeUnsigned(time << 1 | (replayed ? 1 : 0));
    out.writeSized(columns);
  }

  /** About how many bytes of heap it takes. */
  int weight() {
    return OBJECT_BYTES + columns.length();
  }
}
