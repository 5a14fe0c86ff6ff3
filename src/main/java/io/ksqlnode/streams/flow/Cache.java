package io.ksqlnode.streams.flow;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Slice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Live objects over the keys of a store that start with one byte. Changes are written at each
 * flush, after the operator's own. The task may then empty the cache, so keep no entry across a
 * flush.
 */
public final class Cache<V> {
  private static final int ENTRY_BYTES = 80;
  private static final int FIRST_CAPACITY = 16;

  private final Store store;
  private final int prefix;
  private final Form<V> form;
  private final ByteSink key = new ByteSink();
  private final ByteSink encoded = new ByteSink();
  private final List<Entry<V>> changes = new ArrayList<>();
  private @Nullable Entry<V>[] buckets = newBuckets(FIRST_CAPACITY);
  private int size;
  private long weight;

  /** The store holds no key that the cache lacks, so a miss need not ask it. */
  private boolean complete = true;

  /** The stored form of a cache's values. */
  public interface Form<V> {
    /** Reads a value, which may share the bytes. */
    V read(ByteSource in);

    void write(V value, ByteSink out);

    /** About how many bytes of heap the value takes. */
    int weigh(V value);
  }

  /** A key, and its value if it has one. */
  public static final class Entry<V> {
    private final byte[] key;
    private final int hash;
    private @Nullable Entry<V> next;
    private @Nullable V value;
    private int weight;
    private boolean changed;
    private boolean stored;

    private Entry(byte[] key, int hash) {
      this.key = key;
      this.hash = hash;
    }

    /** The key in the store, with the cache's byte first. */
    public byte[] key() {
      return key;
    }

    public @Nullable V value() {
      return value;
    }
  }

  Cache(Store store, int prefix, Form<V> form) {
    this.store = store;
    this.prefix = prefix;
    this.form = form;
    store.scan(new byte[] {(byte) prefix}, (anyKey, anyValue) -> complete = false);
  }

  /** A buffer that holds the cache's byte, for the rest of a key. Each call starts it again. */
  public ByteSink key() {
    key.reset().writeByte(prefix);
    return key;
  }

  public Entry<V> entry(ByteSink wholeKey) {
    return entry(wholeKey.array(), wholeKey.size());
  }

  public Entry<V> entry(byte[] wholeKey) {
    return entry(wholeKey, wholeKey.length);
  }

  private Entry<V> entry(byte[] bytes, int length) {
    int hash = Slice.hash(bytes, 0, length);
    Entry<V> entry = find(bytes, length, hash);
    return entry != null ? entry : load(new Entry<>(Arrays.copyOf(bytes, length), hash));
  }

  private @Nullable Entry<V> find(byte[] bytes, int length, int hash) {
    for (Entry<V> entry = buckets[hash & (buckets.length - 1)]; entry != null; entry = entry.next) {
      if (entry.hash == hash && Arrays.equals(entry.key, 0, entry.key.length, bytes, 0, length)) {
        return entry;
      }
    }
    return null;
  }

  /**
   * Sets an entry's value, or deletes it with null. Call this after each change to a live value,
   * too.
   */
  public void put(Entry<V> entry, @Nullable V value) {
    entry.value = value;
    reweigh(entry);
    if (!entry.changed) {
      entry.changed = true;
      changes.add(entry);
    }
  }

  /** The entries that have changed since the last write, in the order of their first change. */
  public List<Entry<V>> changes() {
    return changes;
  }

  /** Writes the changes now, so that a scan of the store sees them. */
  public void write() {
    for (Entry<V> entry : changes) {
      V value = entry.value;
      if (value != null) {
        form.write(value, encoded.reset());
        store.put(entry.key, encoded.toByteArray());
        reweigh(entry);
      } else {
        if (entry.stored) {
          store.put(entry.key, null);
        }
        unlink(entry);
      }
      entry.stored = value != null;
      entry.changed = false;
    }
    changes.clear();
  }

  /**
   * Lists the entries that probably have these hashes, in a loop for each step, and gives a sum of
   * what it read. See {@link Lookahead}.
   */
  long guess(int[] hashes, int count, List<Entry<V>> found) {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += buckets[hashes[i] & (buckets.length - 1)] == null ? 0 : 1;
    }
    for (int i = 0; i < count; i++) {
      Entry<V> first = buckets[hashes[i] & (buckets.length - 1)];
      sum += first == null ? 0 : first.hash;
    }
    for (int i = 0; i < count; i++) {
      Entry<V> entry = buckets[hashes[i] & (buckets.length - 1)];
      while (entry != null && entry.hash != hashes[i]) {
        entry = entry.next;
      }
      if (entry != null) {
        found.add(entry);
        sum += entry.key.length;
      }
    }
    return sum;
  }

  /** Deletes a key from the store at once, without reading it. There are no changes to write. */
  public void delete(byte[] wholeKey) {
    store.put(wholeKey, null);
    Entry<V> entry = find(wholeKey, wholeKey.length, Slice.hash(wholeKey, 0, wholeKey.length));
    if (entry != null) {
      unlink(entry);
    }
  }

  /** About how many bytes of heap it takes. */
  public long weight() {
    return weight;
  }

  /** Forgets everything. There are no changes to write. */
  public void clear() {
    complete &= size == 0;
    buckets = newBuckets(FIRST_CAPACITY);
    size = 0;
    weight = 0;
  }

  private Entry<V> load(Entry<V> entry) {
    byte[] stored = complete ? null : store.get(entry.key);
    if (stored != null) {
      entry.value = form.read(new ByteSource(stored));
      entry.stored = true;
    }
    reweigh(entry);
    if (++size > buckets.length / 2) {
      grow();
    }
    link(entry);
    return entry;
  }

  private void reweigh(Entry<V> entry) {
    int now = ENTRY_BYTES + entry.key.length + (entry.value == null ? 0 : form.weigh(entry.value));
    weight += now - entry.weight;
    entry.weight = now;
  }

  private void link(Entry<V> entry) {
    int bucket = entry.hash & (buckets.length - 1);
    entry.next = buckets[bucket];
    buckets[bucket] = entry;
  }

  private void unlink(Entry<V> entry) {
    int bucket = entry.hash & (buckets.length - 1);
    Entry<V> chain = buckets[bucket];
    buckets[bucket] = null;
    relink(chain, entry);
    size--;
    weight -= entry.weight;
  }

  private void grow() {
    @Nullable Entry<V>[] old = buckets;
    buckets = newBuckets(2 * old.length);
    for (Entry<V> chain : old) {
      relink(chain, null);
    }
  }

  private void relink(@Nullable Entry<V> chain, @Nullable Entry<V> except) {
    for (Entry<V> entry = chain; entry != null; ) {
      Entry<V> following = entry.next;
      if (entry != except) {
        link(entry);
      }
      entry = following;
    }
  }

  @SuppressWarnings("unchecked") // Java has no arrays of a generic type.
  private static <V> @Nullable Entry<V>[] newBuckets(int capacity) {
    return (Entry<V>[]) new Entry<?>[capacity];
  }
}
