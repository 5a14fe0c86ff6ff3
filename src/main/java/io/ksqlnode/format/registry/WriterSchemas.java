package io.ksqlnode.format.registry;

import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.UnavailableException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.common.cache.Cache;
import org.apache.kafka.common.cache.LRUCache;
import org.apache.kafka.common.cache.SynchronizedCache;

/**
 * The schemas that a topic's records name. Each is fetched once, on a thread of its own, so that a
 * slow registry never holds up a consumer for long enough to cost it its transaction.
 */
final class WriterSchemas {
  private static final String SLOW = "the Schema Registry has not answered yet";
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  /** How long an id that gave no schema is not asked about again. */
  private static final Duration MISSING_FOR = Duration.ofSeconds(5);

  /** Far more than a consumer holds between fetching a record and reading it. */
  private static final int MAX_MISSES = 50_000;

  private final SchemaRegistry registry;
  private final Map<SchemaId, SchemaText> known = new ConcurrentHashMap<>();
  private final Map<SchemaId, Future<?>> fetches = new ConcurrentHashMap<>();
  private final Cache<SchemaId, Miss> misses = new SynchronizedCache<>(new LRUCache<>(MAX_MISSES));
  private volatile String trouble = SLOW;

  /** The registry has answered, and with nothing that could read a record. */
  private record Miss(String problem, long nanoTime) {}

  WriterSchemas(SchemaRegistry registry) {
    this.registry = registry;
  }

  /** Makes sure that {@link #get} will not wait, or throws {@link UnavailableException}. */
  void prefetch(SchemaId id) {
    if (known.containsKey(id) || missedLately(id)) {
      return;
    }
    Future<?> fetch = fetches.computeIfAbsent(id, this::startFetch);
    try {
      fetch.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException | TimeoutException e) {
      throw new UnavailableException(trouble);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new UnavailableException(trouble);
    } finally {
      fetches.values().removeIf(Future::isDone);
    }
  }

  /** The schema with this id. It asks the registry only if nobody called {@link #prefetch}. */
  SchemaText get(SchemaId id) {
    if (!known.containsKey(id) && misses.get(id) == null) {
      fetch(id);
    }
    SchemaText schema = known.get(id);
    if (schema == null) {
      throw new FormatException(misses.get(id).problem());
    }
    return schema;
  }

  private Future<?> startFetch(SchemaId id) {
    FutureTask<?> fetch = new FutureTask<>(() -> fetch(id), id);
    Thread thread = new Thread(fetch, "schema-fetch");
    thread.setDaemon(true);
    thread.start();
    return fetch;
  }

  private void fetch(SchemaId id) {
    try {
      String unknown =
          "the Schema Registry has no schema with %s: was it written with another registry?";
      registry
          .schema(id)
          .ifPresentOrElse(text -> known.put(id, text), () -> miss(id, unknown.formatted(id)));
    } catch (SchemaException e) {
      miss(id, e.ofRecordWith(id));
    } catch (UnavailableException e) {
      trouble = String.valueOf(e.getMessage());
      throw e;
    }
    trouble = SLOW;
  }

  private void miss(SchemaId id, String problem) {
    misses.put(id, new Miss(problem, System.nanoTime()));
  }

  private boolean missedLately(SchemaId id) {
    Miss miss = misses.get(id);
    return miss != null && System.nanoTime() - miss.nanoTime() < MISSING_FOR.toNanos();
  }
}
