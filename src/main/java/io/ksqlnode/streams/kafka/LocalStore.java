package io.ksqlnode.streams.kafka;

import io.ksqlnode.streams.flow.Store;
import io.ksqlnode.type.Blob;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.errors.ProcessorStateException;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.Stores;
import org.apache.kafka.streams.state.internals.RocksDBStore;
import org.apache.kafka.streams.state.internals.WrappedStateStore;
import org.jspecify.annotations.Nullable;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.WriteBatch;

/**
 * Streams' RocksDB store, without its layers that meter, log and sort each write (benchmarks:
 * totals, session). Writes wait on the heap until their transaction has committed, so what is on
 * disk stays good through any crash.
 */
final class LocalStore extends WrappedStateStore<RocksDBStore, Bytes, byte[]> implements Store {
  private static final int ENTRY_BYTES = 120;
  private static final VarHandle DATABASE = databaseField();

  /** A null value is a delete. */
  private Map<Blob, byte @Nullable []> pending = new HashMap<>();

  /** The pending keys, which only a scan needs in order. */
  private final TreeSet<Blob> sorted = new TreeSet<>();

  private final List<Blob> unsorted = new ArrayList<>();
  private long pendingBytes;
  private Outcome outcome = new Outcome();

  LocalStore(String name) {
    super((RocksDBStore) Stores.persistentKeyValueStore(name).get());
  }

  /** Has the writes to come share the outcome of their changelog records. */
  void follow(Outcome ofChangelog) {
    outcome = ofChangelog;
  }

  @Override
  public byte @Nullable [] get(byte[] key) {
    Blob wanted = Blob.of(key);
    if (pending.containsKey(wanted)) {
      return pending.get(wanted);
    }
    // RocksDB's binding throws and catches a C++ exception for each key that it does not find,
    // which costs more than the search (benchmark: totals:distinct).
    boolean mayExist = ((RocksDB) DATABASE.get(wrapped())).keyMayExist(key, null);
    return mayExist ? wrapped().get(Bytes.wrap(key)) : null;
  }

  @Override
  public void put(byte[] key, byte @Nullable [] value) {
    Blob written = Blob.of(key);
    pending.put(written, value);
    unsorted.add(written);
    pendingBytes += ENTRY_BYTES + key.length + (value == null ? 0 : value.length);
  }

  @Override
  public void scan(byte[] from, byte[] to, BiPredicate<byte[], byte[]> visitor) {
    if (Arrays.compareUnsigned(from, to) >= 0) {
      return;
    }
    sorted.addAll(unsorted);
    unsorted.clear();
    Blob end = Blob.of(to);
    try (KeyValueIterator<Bytes, byte[]> stored =
        wrapped().range(Bytes.wrap(from), Bytes.wrap(to))) {
      Blob written = sorted.ceiling(Blob.of(from));
      for (boolean more = true; more; ) {
        Blob onDisk = stored.hasNext() ? Blob.of(stored.peekNextKey().get()) : end;
        Blob key = written != null && written.compareTo(onDisk) < 0 ? written : onDisk;
        if (key.compareTo(end) >= 0) {
          return;
        }
        byte[] committed = key.equals(onDisk) ? stored.next().value : null;
        byte[] value = pending.getOrDefault(key, committed);
        written = key.equals(written) ? sorted.higher(key) : written;
        more = value == null || visitor.test(key.bytes(), value);
      }
    }
  }

  /**
   * The offsets follow the data. A crash between the two only makes a restore repeat some writes.
   */
  @Override
  public void commit(Map<TopicPartition, Long> changelogOffsets) {
    if (!pending.isEmpty()) {
      if (!outcome.isCommitted()) {
        return; // The task is about to be closed, and the changelog decides.
      }
      try (WriteBatch batch = new WriteBatch()) {
        for (Map.Entry<Blob, byte @Nullable []> entry : pending.entrySet()) {
          wrapped().addToBatch(KeyValue.pair(entry.getKey().bytes(), entry.getValue()), batch);
        }
        wrapped().write(batch);
      } catch (RocksDBException e) {
        throw new ProcessorStateException("cannot write to the store " + name(), e);
      }
      forget();
    }
    super.commit(changelogOffsets);
  }

  /** Streams commits early when this grows large. */
  @Override
  public long approximateNumUncommittedBytes() {
    return pendingBytes;
  }

  @Override
  public void close() {
    forget();
    super.close();
  }

  private static VarHandle databaseField() {
    try {
      return MethodHandles.privateLookupIn(RocksDBStore.class, MethodHandles.lookup())
          .findVarHandle(RocksDBStore.class, "db", RocksDB.class);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this Kafka Streams keeps its RocksDB elsewhere", e);
    }
  }

  private void forget() {
    pending = new HashMap<>();
    sorted.clear();
    unsorted.clear();
    pendingBytes = 0;
  }
}
