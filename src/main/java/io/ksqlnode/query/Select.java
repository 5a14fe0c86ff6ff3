package io.ksqlnode.query;

import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.format.UnavailableException;
import io.ksqlnode.node.Compilation;
import io.ksqlnode.plan.Selection;
import io.ksqlnode.plan.Source;
import io.ksqlnode.query.output.Output;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.streams.Dataflow;
import io.ksqlnode.streams.Environment;
import io.ksqlnode.streams.row.TopicFacts;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;

/** Runs a SELECT with the operators of a persistent query. */
final class Select {
  private static final Duration FLUSH_INTERVAL = Duration.ofMillis(500);
  private static final Duration BEAT_INTERVAL = Duration.ofSeconds(2);

  /** A flush writes all changed state, so large state is flushed less often. */
  private static final int WORK_PER_FLUSH = 20;

  private static final Duration REGISTRY_PATIENCE = Duration.ofSeconds(10);

  private final Selection selection;
  private final Compilation compilation;
  private final Settings settings;
  private final Map<String, TopicState> states;
  private final Output output;
  private final Results results;
  private final BadRecords badRecords;
  private final Dataflow dataflow;
  private Instant nextFlush = Instant.now().plus(FLUSH_INTERVAL);
  private Instant nextBeat = Instant.now();

  /** Takes the topics that are read, in the order of the sources. */
  Select(
      Selection selection,
      Compilation compilation,
      Settings settings,
      Map<String, TopicState> states,
      Output output) {
    this.selection = selection;
    this.compilation = compilation;
    this.settings = settings;
    this.states = states;
    this.output = output;
    results = new Results(selection, output);
    badRecords = new BadRecords(List.copyOf(states.keySet()), output);
    Environment environment =
        new Environment(
            settings.get(Keys.SERVICE_ID),
            compilation.formats(),
            topic -> TopicFacts.of(Objects.requireNonNull(states.get(topic)).partitionCount()));
    dataflow = Dataflow.of(selection.root(), environment, results, badRecords);
  }

  /** Unless it may follow, EMIT CHANGES prints the changes up to the end of the topics. */
  void run(boolean mayFollow) {
    boolean follows = mayFollow && selection.follows();
    List<TopicPartition> all =
        states.values().stream().flatMap(topic -> topic.partitions().stream()).toList();
    Optional<KeyLookup> lookup = KeyLookup.of(selection, compilation);
    List<TopicPartition> likely = lookup.map(keys -> keys.among(all)).orElse(all);
    try {
      read(likely, follows);
      if (lookup.isPresent() && lookup.get().mayLieElsewhere(results.gathered())) {
        read(all.stream().filter(partition -> !likely.contains(partition)).toList(), false);
      }
      results.finish();
    } finally {
      badRecords.summarise();
    }
  }

  private void read(List<TopicPartition> wanted, boolean follows) {
    if (wanted.isEmpty()) {
      return;
    }
    Tasks tasks = new Tasks(dataflow);
    Set<String> preloaded = topics(Source::preload);
    try (Feed feed = new Feed(settings, follows, output)) {
      Set<String> tables = topics(Source::isTable);
      boolean latest = selection.follows() && settings.get(Keys.AUTO_OFFSET_RESET).equals("latest");
      feed.start(wanted, topic -> latest && !tables.contains(topic));
      while (!results.isFull()) {
        Optional<Feed.Batch> batch =
            feed.next(
                from -> preloaded.contains(from.topic()) ? Long.MIN_VALUE : tasks.clock(from));
        if (batch.isPresent()) {
          process(batch.get(), tasks);
        } else if (follows) {
          flush(tasks);
          feed.await().forEach(tasks::expect);
        } else {
          tasks.flush();
          return;
        }
      }
    }
  }

  private void process(Feed.Batch batch, Tasks tasks) {
    prefetch(batch);
    tasks.process(batch);
    if (Instant.now().isAfter(nextFlush)) {
      flush(tasks);
    }
  }

  private void flush(Tasks tasks) {
    Instant start = Instant.now();
    if (start.isAfter(nextBeat)) {
      tasks.beat();
      nextBeat = start.plus(BEAT_INTERVAL);
    }
    tasks.flush();
    Duration taken = Duration.between(start, Instant.now());
    nextFlush = start.plus(FLUSH_INTERVAL).plus(taken.multipliedBy(WORK_PER_FLUSH));
    results.show();
  }

  private void prefetch(Feed.Batch batch) {
    Instant deadline = Instant.now().plus(REGISTRY_PATIENCE);
    while (true) {
      try {
        dataflow.prefetch(batch.partition().topic(), batch.records());
        return;
      } catch (UnavailableException outage) {
        if (Thread.currentThread().isInterrupted()) {
          throw new InterruptException("stopped while waiting for a schema");
        }
        if (Instant.now().isAfter(deadline)) {
          throw outage;
        }
        LockSupport.parkNanos(FLUSH_INTERVAL.toNanos());
      }
    }
  }

  private Set<String> topics(Predicate<Source> test) {
    return selection.root().sources().stream()
        .filter(test)
        .map(source -> source.topic().name())
        .collect(Collectors.toSet());
  }
}
