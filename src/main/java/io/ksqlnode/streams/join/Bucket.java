package io.ksqlnode.streams.join;

import io.ksqlnode.streams.flow.Cache;
import io.ksqlnode.streams.flow.Version;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;

/** The rows that one key has in one period of a join of two streams. */
record Bucket(RowLog left, RowLog right) {
  static final Cache.Form<Bucket> FORM =
      new Cache.Form<>() {
        @Override
        public Bucket read(ByteSource in) {
          Version.check(in);
          return new Bucket(RowLog.read(in), RowLog.read(in));
        }

        @Override
        public void write(Bucket bucket, ByteSink out) {
          Version.write(out);
          bucket.left.write(out);
          bucket.right.write(out);
        }

        @Override
        public int weigh(Bucket bucket) {
          return bucket.left.weight() + bucket.right.weight();
        }
      };

  RowLog side(int side) {
    return side == Layout.LEFT ? left : right;
  }
}
