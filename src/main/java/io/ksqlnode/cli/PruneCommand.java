package io.ksqlnode.cli;

import io.ksqlnode.deploy.Pruning;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ksql-node prune}. */
@Command(
    name = "prune",
    description = "List what removed queries and old revisions left; with --yes, delete it.")
final class PruneCommand implements Callable<Integer> {
  @Mixin private ProgramFlags flags = new ProgramFlags();

  @Option(names = "--yes", description = "Delete it.")
  private boolean yes;

  @Override
  public Integer call() throws InterruptedException {
    PrintWriter out = flags.out();
    try (Connection to = Connection.open(flags, flags.settings());
        Pruning pruning =
            new Pruning(to.compilation().settings(), to.compilation().program(), to.admin())) {
      List<Pruning.Leftover> found = yes ? pruning.delete() : pruning.find();
      found.forEach(leftover -> print(leftover, out));
      if (found.stream().allMatch(leftover -> leftover.keptBecause() != null)) {
        out.println("Nothing to prune");
      } else if (!yes) {
        out.println("Nothing was deleted: run this again with --yes");
      }
    }
    return ExitCode.DONE;
  }

  private void print(Pruning.Leftover leftover, PrintWriter out) {
    String name = leftover.revision().query() + ", revision " + leftover.revision().number();
    if (leftover.keptBecause() != null) {
      out.println(name + ": kept, since " + leftover.keptBecause());
      return;
    }
    out.println(name + (yes ? ": deleted" : ": to delete"));
    Optional.ofNullable(leftover.group()).ifPresent(group -> out.println("  group " + group));
    leftover.topics().forEach(topic -> out.println("  topic " + topic));
    Optional.ofNullable(leftover.directory())
        .ifPresent(path -> out.println("  local state " + path));
  }
}
