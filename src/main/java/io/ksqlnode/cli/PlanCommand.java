package io.ksqlnode.cli;

import io.ksqlnode.deploy.Plan;
import io.ksqlnode.deploy.report.PlanFormat;
import io.ksqlnode.node.Compilation;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ksql-node plan}. */
@Command(name = "plan", description = "Show what a deploy would change. Writes nothing.")
final class PlanCommand implements Callable<Integer> {
  @Mixin private ProgramFlags flags = new ProgramFlags();

  @Option(names = "--format", paramLabel = "FORMAT", description = "text, json or markdown.")
  private PlanFormat format = PlanFormat.TEXT;

  @Option(
      names = "--against",
      paramLabel = "PATH",
      description = "Compare with these query files, and ask no cluster. Repeatable.")
  private List<Path> against = new ArrayList<>();

  @Option(names = "--fail-on-change", description = "Exit with 1 if anything would change.")
  private boolean failOnChange;

  @Override
  public Integer call() throws InterruptedException {
    Settings settings = flags.settings();
    flags.requiredFiles(settings);
    Plan plan = against.isEmpty() ? onCluster(settings) : offline(settings);
    flags.out().print(format.render(plan));
    if (plan.needsAttention()) {
      return ExitCode.REFUSED;
    }
    return failOnChange && plan.changesAnything() ? ExitCode.FAILED : ExitCode.DONE;
  }

  private Plan onCluster(Settings settings) throws InterruptedException {
    try (Connection connection = Connection.open(flags, settings)) {
      return Plan.on(connection.admin(), connection.compilation().release());
    }
  }

  private Plan offline(Settings settings) {
    Compilation wanted = flags.compile(settings);
    Compilation deployed =
        Compilation.of(settings, new QueryFiles(against, List.of(), flags.variables()));
    return Plan.between(deployed.release().plan(Map.of()), wanted.release().plan(Map.of()));
  }
}
