package io.ksqlnode.streams.flow;

import io.ksqlnode.type.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.producer.ProducerRecord;

/** What an operator may ask of its task. */
public final class TaskContext {
  /** The most that a key and its value may take in a store or an exchange: one Kafka record. */
  public static final int MAX_STATE_BYTES = 1_000_000;

  private final Host host;
  private final DeadLetters.Factory deadLetters;
  private final Map<String, Clock> clocks = new HashMap<>();
  private final List<Cache<?>> caches = new ArrayList<>();
  private final Turn turn;

  /** The offsets in the current batch that a scan has rejected. */
  private final Set<Long> rejected = new HashSet<>();

  TaskContext(Host host, DeadLetters.Factory deadLetters) {
    this.host = host;
    this.deadLetters = deadLetters;
    turn = new Turn(host::heapBytes);
  }

  public int partition() {
    return host.partition();
  }

  /** A store that this operator's step named. */
  public Store store(String name) {
    return host.store(name);
  }

  /** A cache of the keys of a store that start with this byte, from 1 to 254. */
  public <V> Cache<V> cache(String store, int prefix, Cache.Form<V> form) {
    return cache(store(store), prefix, form);
  }

  /** The same, over a view of a store. */
  public <V> Cache<V> cache(Store store, int prefix, Cache.Form<V> form) {
    Cache<V> cache = new Cache<>(store, prefix, form);
    caches.add(cache);
    return cache;
  }

  /** How much heap the task may use. It looks only between batches. */
  public long heapBytes() {
    return host.heapBytes();
  }

  /** The clock with this name, which is a stored format. */
  public Clock clock(String name) {
    return clocks.computeIfAbsent(name, n -> new Clock(host.recall(n).orElse(Progress.NEVER)));
  }

  /** A reporter for events with these columns. */
  public DeadLetters deadLetters(List<Field> columns) {
    return deadLetters.open(host, columns);
  }

  /**
   * Whether no other scan of its topic, as in a self-join, has rejected this record of the batch.
   */
  public boolean isFirstToReject(long offset) {
    return rejected.add(offset);
  }

  public void send(ProducerRecord<byte[], byte[]> record) {
    host.send(record);
  }

  Turn turn() {
    return turn;
  }

  /** Says whether the batch's work is done. */
  boolean endBatch() {
    rejected.clear();
    return turn.end();
  }

  long cachedBytes() {
    long bytes = 0;
    for (Cache<?> cache : caches) {
      bytes += cache.weight();
    }
    return bytes;
  }

  void save() {
    caches.forEach(Cache::write);
    clocks.forEach((name, clock) -> host.remember(name, clock.time()));
  }

  void clearCaches() {
    caches.forEach(Cache::clear);
  }
}
