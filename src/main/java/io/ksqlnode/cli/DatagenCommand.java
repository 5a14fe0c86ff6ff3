package io.ksqlnode.cli;

import io.ksqlnode.datagen.Choices;
import io.ksqlnode.datagen.Datagen;
import io.ksqlnode.datagen.Pace;
import io.ksqlnode.datagen.Recipe;
import io.ksqlnode.datagen.SchemaRecipe;
import io.ksqlnode.format.Formats;
import io.ksqlnode.format.SchemaFormats;
import io.ksqlnode.format.registry.Registries;
import io.ksqlnode.node.Compilation;
import io.ksqlnode.plan.Program;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Span;
import io.ksqlnode.type.Row;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ksql-node datagen}. Names without dashes are ksql-datagen's. */
@Command(
    name = "datagen",
    description = "Produce sample records, for a declared stream or table or from a schema.")
final class DatagenCommand implements Callable<Integer> {
  private static final int MAX_THREADS = 256;

  @Mixin private DatagenFlags flags = new DatagenFlags();

  @Parameters(paramLabel = "NAME", description = "Streams or tables of the query files.")
  private List<String> arguments = new ArrayList<>();

  @Option(
      names = {"--stream", "--table", "stream", "table"},
      paramLabel = "NAME",
      description = "The same, as a flag.")
  private List<String> streams = new ArrayList<>();

  @Option(
      names = {"--count", "iterations"},
      paramLabel = "N",
      description = "Records to write (until stopped).")
  private long count = -1;

  @Option(
      names = {"--rate", "msgRate"},
      paramLabel = "N",
      description = "Records a second (as many as possible).")
  private double rate = -1;

  @Option(
      names = {"--seed", "seed"},
      paramLabel = "N",
      description = "The same seed gives the same values.")
  private long seed = new SplittableRandom().nextLong();

  @Option(
      names = {"--threads", "nThreads"},
      paramLabel = "N",
      description = "Writers per topic, each with the whole count and rate (1).")
  private int threads = 1;

  @Option(
      names = {"--print", "printRows"},
      description = "Also print each row.")
  private boolean print;

  @Option(names = "maxInterval", paramLabel = "MS", description = "As a rate of 2000 / MS.")
  void maxInterval(long millis) {
    rate = 2000.0 / millis;
  }

  @Override
  public Integer call() throws InterruptedException {
    arguments.forEach(this::refuseUnknownArgument);
    Pace pace = pace();
    Settings settings = flags.settings();
    Optional<SchemaRecipe> schema = flags.recipe();
    List<String> names = Stream.concat(arguments.stream(), streams.stream()).toList();
    if (schema.isPresent()) {
      if (!names.isEmpty()) {
        throw misuse("a schema's records go to topic=NAME, so " + names.get(0) + " has no use");
      }
      Formats formats = new Formats(SchemaFormats.of(Registries.open(settings)));
      write(perThread(() -> schema.get().compile(formats)).toList(), settings, formats, pace);
    } else {
      if (flags.files(settings).paths().isEmpty()) {
        throw misuse("give schema=FILE, quickstart=NAME, or --queries-file PATH and a stream");
      }
      Compilation compiled = flags.compile(settings);
      write(declared(compiled.program(), names), settings, compiled.formats(), pace);
    }
    return ExitCode.DONE;
  }

  static DiagnosticException misuse(String message) {
    return Diagnostic.error("invalid-argument", message, Span.NONE)
        .withHint("see ksql-node datagen --help")
        .exception();
  }

  private Pace pace() {
    if (count < -1 || !(rate > 0 || rate == -1)) {
      throw misuse("the count cannot be negative, and the rate must be above 0");
    }
    if (threads < 1 || threads > MAX_THREADS) {
      throw misuse("the number of threads must be from 1 to " + MAX_THREADS);
    }
    return new Pace(
        count < 0 ? Long.MAX_VALUE : count, rate < 0 ? Double.POSITIVE_INFINITY : rate, seed);
  }

  private List<Recipe> declared(Program program, List<String> given) {
    List<String> names = Stream.concat(given.stream(), flags.topic().stream()).toList();
    List<String> inputs = Recipe.inputsOf(program);
    if (names.isEmpty() && inputs.size() != 1) {
      throw misuse("name the streams or tables to fill, from " + inputs);
    }
    return (names.isEmpty() ? inputs : names)
        .stream().flatMap(name -> perThread(() -> Recipe.declared(program, name))).toList();
  }

  private Stream<Recipe> perThread(Supplier<Recipe> recipe) {
    return Stream.generate(recipe).limit(threads);
  }

  private void write(List<Recipe> recipes, Settings settings, Formats formats, Pace pace)
      throws InterruptedException {
    PrintWriter out = flags.out();
    Consumer<Row> printer = row -> out.println(Diagnostic.printable(row.values().toString()));
    try (Cluster cluster = flags.cluster(settings)) {
      Datagen datagen = new Datagen(cluster.settings(), formats, pace, print ? printer : null);
      StopSignals.onStop(datagen::stop);
      ProgressLine progress = new ProgressLine(flags.err(), Terminal.ERROR.isAttached());
      try {
        datagen.run(
            recipes,
            () -> {
              progress.update(datagen.written());
              if (out.checkError()) {
                datagen.stop();
              }
            });
      } finally {
        progress.finish(datagen.written());
      }
    }
  }

  private void refuseUnknownArgument(String argument) {
    int equals = argument.indexOf('=');
    if (equals >= 0) {
      String name = argument.substring(0, equals);
      List<String> known =
          flags.command().getCommandSpec().optionsMap().keySet().stream()
              .sorted(Comparator.comparing(option -> option.startsWith("-")))
              .toList();
      throw Choices.unknown("argument", "there is no argument " + name, name, known, Span.NONE);
    }
  }
}
