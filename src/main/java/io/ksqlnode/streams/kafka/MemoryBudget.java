package io.ksqlnode.streams.kafka;

import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.rocksdb.LRUCache;
import org.rocksdb.RocksDB;
import org.rocksdb.WriteBufferManager;

/**
 * The memory that a node's queries share: half for operators' caches on the heap, a quarter for
 * RocksDB, and up to a quarter for the buffers of Kafka's clients. Writes that wait for a commit
 * may take another quarter on top.
 */
final class MemoryBudget implements AutoCloseable {
  /** More makes no query faster. */
  private static final long MAX_CLIENT_BYTES = 128L << 20;

  private final long bytes;
  private final AtomicInteger tasks = new AtomicInteger();
  private @Nullable Rocks rocks;

  /** One cache for all stores, which also counts their write buffers. */
  record Rocks(LRUCache cache, WriteBufferManager writeBuffers) {}

  /** By default half as much as the heap, which follows the container's limit. */
  MemoryBudget(Settings settings) {
    bytes = settings.get(Keys.MEMORY).orElse(Runtime.getRuntime().maxMemory() / 2);
  }

  void countTasks(int change) {
    tasks.addAndGet(change);
  }

  long heapBytesPerTask() {
    return withinHeap() / 2 / Math.max(1, tasks.get());
  }

  /** What may wait for a commit on its way to the stores. */
  long uncommittedBytes() {
    return withinHeap() / 4;
  }

  long clientBytes() {
    return Math.min(bytes / 4, MAX_CLIENT_BYTES);
  }

  private long withinHeap() {
    return Math.min(bytes, Runtime.getRuntime().maxMemory());
  }

  /** Made on first use, since a node without state need not load RocksDB. */
  synchronized Rocks rocks() {
    if (rocks == null) {
      RocksDB.loadLibrary();
      LRUCache cache = new LRUCache(bytes / 4);
      rocks = new Rocks(cache, new WriteBufferManager(bytes / 8, cache));
    }
    return rocks;
  }

  @Override
  public synchronized void close() {
    if (rocks != null) {
      rocks.writeBuffers().close();
      rocks.cache().close();
      rocks = null;
    }
  }
}
