package io.ksqlnode.cli;

import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;
import java.util.concurrent.Callable;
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
  public Integer call() {
    Settings settings = flags.settings();
    flags.requiredFiles(settings);
    flags.compile(settings);
    throw Diagnostic.error(Diagnostic.NOT_IMPLEMENTED, "running is not built yet", Span.NONE)
        .exception();
  }
}
