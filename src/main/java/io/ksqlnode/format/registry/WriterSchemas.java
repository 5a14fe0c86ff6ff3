package io.ksqlnode.format.registry;

import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.UnavailableException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * The schemas that a topic's records name. Each is fetched once, on a thread of its own, so that a
 * slow registry never holds up a consumer for long enough to cost it its transaction.
 */
final class WriterSchemas {
  private static final String SLOW = "the Schema Registry has not answered yet";
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  /** How long an id that the registry did not know is taken to be still unknown. */
  private static final Duration UNKNOWN_FOR = Duration.ofSeconds(5);

  /** Far more than a consumer holds between fetching a record and reading it. */
  private static final int MAX_UNKNOWN = 50_000;

  private final SchemaRegistry registry;
  private final Map<SchemaId, SchemaText> known = new ConcurrentHashMap<>();
  private final Map<SchemaId, Future<?>> fetches = new ConcurrentHashMap<>();
  private final Map<SchemaId, Long> unknownSince = new LinkedHashMap<>();
  private volatile String trouble = SLOW;

  WriterSchemas(SchemaRegistry registry) {
    this.registry = registry;
  }

  /** Makes sure that {@link #get} will not wait, or throws {@link UnavailableException}. */
  void prefetch(SchemaId id) {
    if (known.containsKey(id) || isUnknown(id, UNKNOWN_FOR.toNanos())) {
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
    if (!known.containsKey(id) && !isUnknown(id, Long.MAX_VALUE)) {
      fetch(id);
    }
    SchemaText schema = known.get(id);
    if (schema == null) {
      throw new FormatException(
          "the Schema Registry has no schema with "
              + id
              + ": was it written with another registry?");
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
      registry.schema(id).ifPresentOrElse(text -> known.put(id, text), () -> markUnknown(id));
      trouble = SLOW;
    } catch (UnavailableException | SchemaException e) {
      trouble = String.valueOf(e.getMessage());
      throw e;
    }
  }

  private synchronized boolean isUnknown(SchemaId id, long withinNanos) {
    Long since = unknownSince.get(id);
    return since != null && System.nanoTime() - since < withinNanos;
  }

  private synchronized void markUnknown(SchemaId id) {
    unknownSince.remove(id);
    unknownSince.put(id, System.nanoTime());
    if (unknownSince.size() > MAX_UNKNOWN) {
      unknownSince.remove(unknownSince.keySet().iterator().next());
    }
  }
}
