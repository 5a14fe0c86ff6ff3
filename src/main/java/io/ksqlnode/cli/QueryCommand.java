package io.ksqlnode.cli;

import io.ksqlnode.query.Client;
import io.ksqlnode.query.output.Output;
import io.ksqlnode.query.output.Style;
import io.ksqlnode.settings.Settings;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ksql-node query}. */
@Command(name = "query", description = "Run one SELECT, PRINT, SHOW, DESCRIBE or EXPLAIN.")
final class QueryCommand implements Callable<Integer> {
  @Mixin private SharedFlags flags = new SharedFlags();

  @Parameters(paramLabel = "SQL", description = "The statement. It may use the files' names.")
  private String sql = "";

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table, json or csv. The default is table on a terminal, and else json.")
  private @Nullable Style style;

  @Option(
      names = "--no-follow",
      description = "End PRINT and EMIT CHANGES where the topics end now.")
  private boolean noFollow;

  @Override
  public Integer call() throws InterruptedException {
    boolean terminal = Terminal.OUTPUT.isAttached();
    Style chosen = Objects.requireNonNullElse(style, terminal ? Style.TABLE : Style.JSON);
    Output output = new Output(flags.out(), flags.err(), chosen, terminal);
    StopSignals.onStop(Thread.currentThread()::interrupt);
    try (Cluster cluster = flags.cluster(flags.settings())) {
      Settings settings = cluster.settings();
      new Client(sql, settings, flags.files(settings), !noFollow, output).answer();
    } catch (OutOfMemoryError full) {
      output.remark("error: the statement's groups, joined rows or table do not fit in memory");
      output.remark("  hint: narrow it with WHERE, or give more with JAVA_OPTS=-Xmx…");
      return ExitCode.FAILED;
    }
    return ExitCode.DONE;
  }
}
