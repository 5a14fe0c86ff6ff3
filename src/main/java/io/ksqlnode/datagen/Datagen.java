package io.ksqlnode.datagen;

import io.ksqlnode.deploy.cluster.Topics;
import io.ksqlnode.format.Formats;
import io.ksqlnode.node.Broker;
import io.ksqlnode.plan.Source;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.streams.row.RecordEncoder;
import io.ksqlnode.streams.row.TopicFacts;
import io.ksqlnode.type.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;

/** Writes the rows of recipes to their topics, each recipe on a thread of its own. */
public final class Datagen {
  private static final long NANOS_PER_SECOND = TimeUnit.SECONDS.toNanos(1);
  private static final long LONGEST_NAP_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  private final Settings settings;
  private final Formats formats;
  private final Pace pace;
  private final @Nullable Consumer<Row> printer;
  private final LongAdder written = new LongAdder();
  private final AtomicReference<@Nullable Exception> failure = new AtomicReference<>();
  private volatile boolean stopped;

  /**
   * @param printer is shown each row, from any thread
   */
  public Datagen(Settings settings, Formats formats, Pace pace, @Nullable Consumer<Row> printer) {
    this.settings = settings;
    this.formats = formats;
    this.pace = pace;
    this.printer = printer;
  }

  /**
   * Creates missing topics, and writes until done or stopped. Calls back as it starts to write, and
   * then once a second.
   */
  public void run(List<Recipe> recipes, Runnable onProgress) throws InterruptedException {
    if (settings.get(Keys.REGISTRY_URL).isEmpty()) {
      recipes.forEach(recipe -> requireNoRegistry(recipe.target()));
    }
    List<Runnable> writers = writers(recipes);
    ExecutorService threads = Executors.newFixedThreadPool(writers.size());
    try {
      writers.forEach(threads::execute);
      threads.shutdown();
      do {
        onProgress.run();
      } while (!threads.awaitTermination(1, TimeUnit.SECONDS));
    } finally {
      stop();
    }
    Exception problem = failure.get();
    if (problem != null) {
      throw problem instanceof RuntimeException unchecked ? unchecked : new KafkaException(problem);
    }
  }

  /** Makes {@link #run} return, once the records on their way have arrived. */
  public void stop() {
    stopped = true;
  }

  /** How many records the brokers have taken. */
  public long written() {
    return written.sum();
  }

  private void requireNoRegistry(Source target) {
    Optional<String> problem =
        Stream.of(target.key(), target.value())
            .flatMap(encoding -> formats.codec(encoding).incompatibilities().stream())
            .findFirst();
    if (problem.isPresent()) {
      throw Diagnostic.error("no-registry", problem.get(), target.span()).exception();
    }
  }

  private List<Runnable> writers(List<Recipe> recipes) throws InterruptedException {
    SplittableRandom seeds = new SplittableRandom(pace.seed());
    List<Runnable> writers = new ArrayList<>();
    try (Admin admin = Broker.await(settings)) {
      for (Recipe recipe : recipes) {
        Source target = recipe.target();
        TopicFacts topic = TopicFacts.of(TargetTopic.partitions(target.topic(), new Topics(admin)));
        RecordEncoder encoder = RecordEncoder.prepared(target, formats, topic);
        RandomGenerator random = seeds.split();
        writers.add(() -> write(recipe, encoder, random));
      }
    }
    return writers;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The callback hears of a failure.
  private void write(Recipe recipe, RecordEncoder encoder, RandomGenerator random) {
    Callback onAnswer =
        (metadata, problem) -> {
          if (problem == null) {
            written.increment();
          } else {
            fail(problem);
          }
        };
    try (Producer<byte[], byte[]> producer = producer()) {
      // The first send would otherwise wait for metadata, and a burst make up for the lost time.
      producer.partitionsFor(recipe.target().topic().name());
      long start = System.nanoTime();
      for (long sent = 0; sent < pace.count() && awaitTurn(start, sent); sent++) {
        Row row = recipe.next(random);
        producer.send(encoder.encode(row, false, recipe.time(), List.of()), onAnswer);
        if (printer != null) {
          printer.accept(row);
        }
      }
    } catch (RuntimeException e) {
      fail(e);
    }
  }

  /** Waits until a record is due. False if the run has been stopped. */
  private boolean awaitTurn(long start, long sent) {
    long due = (long) (sent / pace.rate() * NANOS_PER_SECOND);
    while (due > 0 && !stopped) {
      long early = due - (System.nanoTime() - start);
      if (early <= 0) {
        break;
      }
      LockSupport.parkNanos(Math.min(early, LONGEST_NAP_NANOS));
    }
    return !stopped;
  }

  private void fail(Exception problem) {
    failure.compareAndSet(null, problem);
    stop();
  }

  private Producer<byte[], byte[]> producer() {
    Map<String, Object> config = settings.producer();
    config.putIfAbsent(ProducerConfig.BATCH_SIZE_CONFIG, 256 * 1024);
    config.putIfAbsent(ProducerConfig.LINGER_MS_CONFIG, 20);
    config.putIfAbsent(ProducerConfig.COMPRESSION_TYPE_CONFIG, "lz4");
    config.putIfAbsent(ProducerConfig.SEND_BUFFER_CONFIG, -1);
    config.putIfAbsent(ProducerConfig.METRIC_REPORTER_CLASSES_CONFIG, "");
    return new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer());
  }
}
