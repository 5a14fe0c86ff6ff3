package io.ksqlnode.cli;

import io.ksqlnode.node.Blueprint;
import io.ksqlnode.node.Node;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.Suggestions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ksql-node} without a subcommand. */
@Command(
    name = "ksql-node",
    description = "Runs the queries in KSQL files as Kafka Streams applications, until stopped.")
final class RunCommand implements Callable<Integer> {
  @Mixin private ProgramFlags flags = new ProgramFlags();

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  @Override
  public Integer call() throws InterruptedException {
    flags.arguments().forEach(this::refuseMisspeltCommand);
    Settings settings = flags.settings();
    QueryFiles files = flags.requiredFiles(settings);
    AtomicBoolean stopped = new AtomicBoolean();
    StopSignals.onStop(() -> stopped.set(true));
    try (Cluster cluster = flags.cluster(settings);
        Node node = new Node(Blueprint.of(cluster.settings(), files))) {
      flags.warn(node.warnings());
      node.start();
      StopSignals.onStop(node::close);
      if (!stopped.get()) {
        node.awaitStop();
      }
    }
    return ExitCode.DONE;
  }

  private void refuseMisspeltCommand(Path argument) {
    String word = argument.toString();
    String hint = Suggestions.didYouMean(word, flags.command().getSubcommands().keySet());
    if (hint != null && !Files.exists(argument)) {
      throw Diagnostic.error("unknown-command", "there is no command " + word, Span.NONE)
          .withHint(hint)
          .exception();
    }
  }
}
