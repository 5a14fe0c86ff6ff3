package io.ksqlnode.proof;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.streams.Names;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Runs the {@link Shop} on three nodes through seeded faults, and checks every sink. */
public final class Chaos implements AutoCloseable {
  private static final int NODES = 3;
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  private final Pool pool;
  private final Shop shop;
  private final Sinks sinks;
  private final Random random;
  private final PrintStream out;
  private final ScheduledExecutorService load = Executors.newSingleThreadScheduledExecutor();

  Chaos(Path directory, long seed, PrintStream out) throws IOException {
    this.out = out;
    random = new Random(seed);
    pool = new Pool(directory, Shop.SQL, NODES + 1);
    shop = new Shop(pool.kafka(), seed);
    sinks = new Sinks(pool.kafka(), Shop.SINKS, Shop.PARTITIONS);
  }

  /** Takes an empty directory, the number of faults and the seed. */
  public static void main(String[] arguments) throws Exception {
    Chaos chaos = new Chaos(Path.of(arguments[0]), Long.parseLong(arguments[2]), System.out);
    // Ctrl-C must leave no frozen node and no mount behind.
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> chaos.pool.machines().forEach(Machine::close)));
    int status = 1;
    try (chaos) {
      chaos.run(chaos.plan(Integer.parseInt(arguments[1])));
      status = 0;
    } catch (Exception | AssertionError failure) {
      failure.printStackTrace();
    }
    System.exit(status);
  }

  /** Rounds of every kind in a random order, so the pool has from two to four nodes. */
  private List<Fault> plan(int count) {
    List<Fault> kinds = new ArrayList<>(List.of(Fault.values()));
    for (Machine machine : pool.machines()) {
      if (!machine.mountSmallDisk() && kinds.remove(Fault.FULL_DISK)) {
        out.println("FULL_DISK is skipped: this user may not mount a tmpfs");
      }
    }
    List<Fault> faults = new ArrayList<>();
    while (faults.size() < count) {
      Collections.shuffle(kinds, random);
      faults.addAll(kinds);
    }
    return faults.subList(0, count);
  }

  /** Throws unless every sink is exact, and there is no dead letter. */
  void run(List<Fault> faults) throws Exception {
    Future<?> ticks =
        load.scheduleWithFixedDelay(shop::tick, 0, Shop.TICK_MILLIS, TimeUnit.MILLISECONDS);
    for (Machine machine : pool.machines().subList(0, NODES)) {
      machine.start();
    }
    pool.up().forEach(machine -> machine.node().awaitReady());
    for (int i = 0; i < faults.size(); i++) {
      out.printf("%2d %s%n", i + 1, strike(faults.get(i)));
    }
    assertThat(ticks).as("the load").isNotDone();
    load.shutdown();
    assertThat(load.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
    catchUp();
    shop.closeWindows();
    catchUp();
    for (Machine machine : pool.up()) {
      machine.node().awaitReady();
      machine.stop();
    }
    sinks.readToEnd();
    Map<String, Tally> tallies = tally(shop.answers());
    tallies.forEach((sink, tally) -> out.printf("%-8s %s%n", sink, tally));
    assertThat(tallies.values()).allMatch(Tally::isExact);
    assertThat(pool.kafka().records(Names.deadLetterTopic(Pool.SERVICE))).isEmpty();
  }

  /** A third of the time, the next fault comes while the pool is still recovering. */
  private String strike(Fault fault) throws IOException, InterruptedException {
    Machine victim = pool.up().get(random.nextInt(pool.up().size()));
    // A node that is still starting has nothing to lose.
    victim.node().awaitReady();
    if (fault == Fault.FULL_DISK) {
      pool.up().forEach(machine -> machine.node().http());
    }
    Instant start = Instant.now();
    fault.strike(pool, victim, random);
    if (random.nextInt(3) == 0 && fault != Fault.SCALE_DOWN) {
      Thread.sleep(random.nextInt(2_000));
      return fault.toString();
    }
    Thread.sleep(Shop.TICK_MILLIS);
    catchUp();
    double seconds = Duration.between(start, Instant.now()).toMillis() / 1000.0;
    return "%-14s every sink had caught up %.1f s after it began".formatted(fault, seconds);
  }

  /** Waits until the sinks hold the results of all that has been sent so far. */
  private void catchUp() {
    Map<String, List<String>> answers = shop.answers();
    Instant deadline = Instant.now().plus(PATIENCE);
    Map<String, Tally> tallies;
    do {
      sinks.read();
      tallies = tally(answers);
      assertThat(Instant.now()).as("waiting for %s", tallies).isBefore(deadline);
    } while (tallies.values().stream().anyMatch(tally -> tally.lost() > 0));
  }

  private Map<String, Tally> tally(Map<String, List<String>> answers) {
    Map<String, Tally> tallies = new TreeMap<>();
    answers.forEach(
        (sink, answer) ->
            tallies.put(
                sink,
                sink.equals(Shop.TOTALS)
                    ? Tally.ofCounts(answer, sinks.values(sink))
                    : Tally.ofStream(answer, sinks.values(sink))));
    return tallies;
  }

  @Override
  public void close() {
    load.shutdownNow();
    sinks.close();
    pool.close();
  }
}
