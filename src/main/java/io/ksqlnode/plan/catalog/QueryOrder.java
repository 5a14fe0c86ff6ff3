package io.ksqlnode.plan.catalog;

import static io.ksqlnode.plan.select.Mistakes.error;

import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.type.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Puts queries in the order in which rows flow through them, and reports those that clash.
 *
 * @param queries by the positions of their statements
 */
record QueryOrder(Map<Integer, Query> queries, Diagnostics diagnostics) {
  /** Each after the writers of its sources' topics. Their ids must differ. */
  List<Query> sorted() {
    Map<String, List<Integer>> writers = new HashMap<>();
    Map<String, Query> ids = new HashMap<>();
    queries.forEach(
        (position, query) -> {
          writers
              .computeIfAbsent(query.sink().topic().name(), t -> new ArrayList<>())
              .add(position);
          checkId(query, ids.putIfAbsent(query.id(), query));
        });
    writers.values().forEach(this::checkSharedTopic);
    IntFunction<List<Integer>> upstream =
        position ->
            query(position).sources().stream()
                .flatMap(source -> writers.getOrDefault(source.topic().name(), List.of()).stream())
                .toList();
    Set<Integer> placed = new LinkedHashSet<>();
    for (int position : DependencyOrder.of(queries.keySet(), upstream)) {
      if (!placed.containsAll(upstream.apply(position))) {
        String message = query(position).id() + " reads a topic that its own results reach";
        diagnostics.add(
            Diagnostic.warning("circular-query", message, query(position).statement().span())
                .withHint("rows go round for ever, unless a WHERE stops them"));
      }
      placed.add(position);
    }
    return placed.stream().map(this::query).toList();
  }

  private void checkId(Query query, @Nullable Query earlier) {
    if (earlier != null) {
      diagnostics.add(
          error(
              "duplicate-query-id",
              "the query at " + earlier.statement().span() + " also has the id " + query.id(),
              query.statement().span(),
              "give one of them its own: WITH (QUERY_ID = '...')"));
    }
  }

  /** Streams that are written alike can share a topic. ksqlDB lets any sinks do so. */
  private void checkSharedTopic(List<Integer> writers) {
    Source first = query(writers.get(0)).sink();
    for (int position : writers) {
      Source sink = query(position).sink();
      boolean tables = first.isTable() || sink.isTable();
      if (!sink.name().equals(first.name()) && (tables || !isWrittenAlike(first, sink))) {
        String both = first.name() + " and " + sink.name() + " both write " + sink.topic().name();
        String harm = tables ? ", so one overwrites the other's rows" : ", in different forms";
        diagnostics.add(
            Diagnostic.warning("shared-topic", both + harm, query(position).statement().span())
                .withHint("give each its own KAFKA_TOPIC"));
      }
    }
  }

  private static boolean isWrittenAlike(Source one, Source other) {
    return one.key().format().equals(other.key().format())
        && Field.types(one.key().fields()).equals(Field.types(other.key().fields()))
        && one.value().format().equals(other.value().format());
  }

  private Query query(int position) {
    return Objects.requireNonNull(queries.get(position));
  }
}
