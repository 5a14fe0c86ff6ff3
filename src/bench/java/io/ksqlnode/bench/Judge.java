package io.ksqlnode.bench;

import java.io.IOException;
import java.nio.MappedByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Runs one engine on one workload and prints one line.
 *
 * <p>While the engine works the judge only notes, every 50 ms, the committed end of `result` and
 * the CPU counters. It reads the topic when that end has stood still for a while. If the content is
 * right, the run ended at the first sample that saw all of it.
 *
 * <p>Arguments: BOOTSTRAP BROKER_DIR LOG ENGINE WORKLOAD INPUT RECORDS(0: the workload's) TIMEOUT_S
 * COMMAND...
 */
public final class Judge {
  private static final double QUIET_SECONDS = 2.5;
  private static final double TICKS_PER_SECOND = 100; // USER_HZ

  private final Topics topics;
  private final Result result;
  private final long broker;
  private final MappedByteBuffer served;
  private final List<Sample> samples = new ArrayList<>();

  private record Sample(
      double time,
      boolean fetched,
      long[] ends,
      double engineCpu,
      double brokerCpu,
      double machineCpu,
      long peakRssKb) {}

  private Judge(Topics topics, Result result, Path brokerDirectory) throws IOException {
    this.topics = topics;
    this.result = result;
    broker = Long.parseLong(Files.readString(brokerDirectory.resolve("pid")).trim());
    served = Broker.counter(brokerDirectory.resolve("served"));
  }

  public static void main(String[] args) throws Exception {
    String engine = args[3];
    Workload workload = Workload.named(args[4]);
    Input input = Input.named(args[5]);
    long records = args[6].equals("0") ? workload.records : Long.parseLong(args[6]);
    boolean copy = engine.equals("copy");
    Result result = new Result(args[0], workload, copy);
    Digest expected = copy ? Digest.EMPTY : Answers.of(workload, input.clicks(records));
    boolean right;
    try (Topics topics = new Topics(args[0])) {
      topics.clear();
      topics.load(input, records);
      long copied = CopyEngine.rows(workload, topics.committedEnds("clicks"));
      if (!engine.equals("ksql-node")) {
        topics.create(List.of("result", "purchases", "link1", "link2", "link3", "link4"));
      }
      Thread.sleep(500); // Lets the broker and this JVM settle.
      Judge judge = new Judge(topics, result, Path.of(args[1]));
      right =
          judge.watch(
              new ProcessBuilder(Arrays.copyOfRange(args, 8, args.length))
                  .redirectErrorStream(true)
                  .redirectOutput(Path.of(args[2]).toFile()),
              Double.parseDouble(args[7]),
              () -> copy ? result.records == copied : result.digest().matches(expected));
      System.out.printf(
          "%s\t%s\t%s\t%d\t%s%n",
          engine,
          args[4],
          args[5],
          records,
          right ? judge.figures(records, copy) : "-\t".repeat(6) + "NO" + "\t-".repeat(4));
    }
    if (!right) {
      System.err.printf(
          "bench: read %s, expected %s; see %s%n", result.digest(), expected, args[2]);
    }
    System.exit(right ? 0 : 1);
  }

  /** Runs the engine until its answer is right, and says whether it came to that. */
  private boolean watch(ProcessBuilder engine, double timeout, BooleanSupplier isRight)
      throws Exception {
    long servedBefore = served.getLong(0);
    long start = System.nanoTime();
    Process process = engine.start();
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> process.destroyForcibly().onExit().join()));
    long[] ends = new long[Topics.PARTITIONS];
    double moved = Double.NaN; // When `ends` last changed, if that is still to be read.
    boolean exists = false;
    for (double now = 0; now < timeout && process.isAlive(); Thread.sleep(50)) {
      boolean fetched = served.getLong(0) > servedBefore;
      exists = exists || fetched && topics.names().contains("result");
      long[] latest = exists ? topics.committedEnds("result") : ends;
      now = (System.nanoTime() - start) / 1e9;
      samples.add(
          new Sample(
              now,
              fetched,
              latest,
              cpu(process.pid()),
              cpu(broker),
              machineCpu(),
              peakRssKb(process.pid())));
      if (!Arrays.equals(latest, ends)) {
        ends = latest;
        moved = now;
      } else if (now - moved > QUIET_SECONDS) {
        moved = Double.NaN;
        result.readUpTo(ends);
        if (isRight.getAsBoolean()) {
          return true;
        }
      }
    }
    return false;
  }

  private String figures(long records, boolean copy) {
    Sample first = samples.stream().filter(Sample::fetched).findFirst().orElseThrow();
    Sample last =
        samples.stream()
            .filter(
                s ->
                    IntStream.range(0, Topics.PARTITIONS)
                        .allMatch(p -> s.ends[p] >= result.ends[p]))
            .findFirst()
            .orElse(samples.get(samples.size() - 1));
    double wall = last.time - first.time;
    double cpu = last.engineCpu - first.engineCpu;
    double brokerCpu = last.brokerCpu - first.brokerCpu;
    return String.format(
        Locale.ROOT,
        "%.1f\t%.1f\t%.0f\t%.1f\t%.0f\t%d\t%s\t%d\t%.1f\t%.1f\t%.1f",
        first.time,
        wall,
        records / wall,
        cpu,
        records / cpu,
        last.peakRssKb / 1024,
        copy ? "count" : "yes",
        result.records,
        first.engineCpu,
        brokerCpu,
        last.machineCpu - first.machineCpu - cpu - brokerCpu);
  }

  private static double cpu(long pid) {
    return ProcessHandle.of(pid)
            .flatMap(p -> p.info().totalCpuDuration())
            .orElse(Duration.ZERO)
            .toMillis()
        / 1e3;
  }

  /** Seconds that all cores together were neither idle nor waiting for the disk. */
  private static double machineCpu() throws IOException {
    String[] f = Files.readAllLines(Path.of("/proc/stat")).get(0).split(" +");
    return IntStream.of(1, 2, 3, 6, 7, 8).mapToLong(i -> Long.parseLong(f[i])).sum()
        / TICKS_PER_SECOND;
  }

  private static long peakRssKb(long pid) {
    try {
      return Files.readAllLines(Path.of("/proc/" + pid + "/status")).stream()
          .filter(line -> line.startsWith("VmHWM:"))
          .mapToLong(line -> Long.parseLong(line.substring(6, line.length() - 2).trim()))
          .sum();
    } catch (IOException gone) {
      return 0;
    }
  }
}
