package io.ksqlnode.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.node.Version;
import io.ksqlnode.settings.Settings;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;

/** The entry point of {@code ksql-node}. */
public final class Main {
  /** Each is a picocli command with a {@link SharedFlags} mixin, and returns an exit code. */
  private static final List<Class<?>> SUBCOMMANDS =
      List.of(
          ValidateCommand.class,
          ExplainCommand.class,
          PlanCommand.class,
          TestCommand.class,
          QueryCommand.class,
          PruneCommand.class,
          AdoptCommand.class,
          DatagenCommand.class,
          CommandLine.HelpCommand.class);

  private Main() {}

  public static void main(String[] args) {
    Logging.configure(Settings.defaults());
    Thread.setDefaultUncaughtExceptionHandler(ErrorReport::crash);
    // Not System.out, which would hide a closed pipe from checkError().
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    System.exit(run(out, new PrintWriter(System.err, true, UTF_8), args));
  }

  /** Runs a command, and returns its exit code. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    CommandLine line = new CommandLine(new RunCommand());
    SUBCOMMANDS.forEach(line::addSubcommand);
    line.addSubcommand("completion", completion());
    line.getCommandSpec().version("ksql-node " + Version.CURRENT);
    int code =
        line.setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setOverwrittenOptionsAllowed(true)
            .setUsageHelpLongOptionsMaxWidth(32)
            .setUsageHelpWidth(100)
            .setParameterExceptionHandler(ErrorReport::badUsage)
            .setExecutionExceptionHandler(ErrorReport::failure)
            .execute(Arrays.stream(args).map(Main::asFlag).toArray(String[]::new));
    out.flush();
    err.flush();
    return code;
  }

  private static CommandLine completion() {
    CommandLine command = new CommandLine(new AutoComplete.GenerateCompletion());
    command
        .getCommandSpec()
        .usageMessage()
        .description("Print a completion script for bash or zsh.");
    return command;
  }

  /** The first KSQL took its file as {@code query-file=PATH}. */
  private static String asFlag(String argument) {
    return argument.replaceFirst("^(--)?quer(y|ies)-file=", "--queries-file=");
  }
}
