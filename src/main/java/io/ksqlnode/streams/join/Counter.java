package io.ksqlnode.streams.join;

import io.ksqlnode.streams.flow.Store;
import io.ksqlnode.streams.flow.Version;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;

/** Numbers that only rise, kept in a store under a key of one byte. */
final class Counter {
  private final Store store;
  private final byte[] key;
  private long next;
  private long saved;

  Counter(Store store, int key) {
    this.store = store;
    this.key = new byte[] {(byte) key};
    byte[] stored = store.get(this.key);
    next = stored == null ? 0 : Version.check(new ByteSource(stored)).readUnsigned();
    saved = next;
  }

  long next() {
    return next++;
  }

  void save() {
    if (next != saved) {
      ByteSink value = Version.write(new ByteSink());
      value.writeUnsigned(next);
      store.put(key, value.toByteArray());
      saved = next;
    }
  }
}
