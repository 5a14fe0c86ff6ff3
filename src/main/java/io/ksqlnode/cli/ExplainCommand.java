package io.ksqlnode.cli;

import io.ksqlnode.deploy.report.Explanation;
import io.ksqlnode.deploy.report.ExplanationFormat;
import io.ksqlnode.settings.Settings;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ksql-node explain}. */
@Command(
    name = "explain",
    description = "Show ids, schemas, operators, stores and topics. Needs no broker.")
final class ExplainCommand implements Callable<Integer> {
  @Mixin private ProgramFlags flags = new ProgramFlags();

  @Option(names = "--format", paramLabel = "FORMAT", description = "text, json or mermaid.")
  private ExplanationFormat format = ExplanationFormat.TEXT;

  @Override
  public Integer call() {
    Settings settings = flags.settings();
    flags.requiredFiles(settings);
    Explanation explanation = Explanation.of(flags.compile(settings).release().plan(Map.of()));
    flags.out().print(format.render(explanation));
    return ExitCode.DONE;
  }
}
