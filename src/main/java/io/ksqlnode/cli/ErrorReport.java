package io.ksqlnode.cli;

import io.ksqlnode.deploy.RefusedException;
import io.ksqlnode.node.Causes;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.DiagnosticException;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns what a command throws into a message and an exit code, with no stack trace. */
final class ErrorReport {
  private ErrorReport() {}

  static int badUsage(ParameterException problem, String[] args) {
    CommandLine command = problem.getCommandLine();
    PrintWriter err = command.getErr();
    // What follows an = may be a password.
    err.println(
        "error: "
            + String.valueOf(problem.getMessage()).replaceAll("(?s)(?<='[^' ]{1,200})=.*", "=…'"));
    UnmatchedArgumentException.printSuggestions(problem, err);
    err.println("  hint: see " + command.getCommandSpec().qualifiedName() + " --help");
    return ExitCode.INVALID_INPUT;
  }

  static int failure(Exception problem, CommandLine command, ParseResult parsed) {
    if (problem instanceof DiagnosticException) {
      report(problem.getMessage(), command);
      return ExitCode.INVALID_INPUT;
    }
    if (problem instanceof RefusedException) {
      report(problem.getMessage(), command);
      return ExitCode.REFUSED;
    }
    LoggerFactory.getLogger(ErrorReport.class).debug("The command failed", problem);
    report("error: " + Causes.describe(problem, settingsOf(command)), command);
    return ExitCode.FAILED;
  }

  /** Where the log is JSON the message goes into it, so that every line stays JSON. */
  private static void report(@Nullable String message, CommandLine command) {
    if (settingsOf(command).get(Keys.LOG_FORMAT) == Keys.LogFormat.JSON) {
      LoggerFactory.getLogger(ErrorReport.class).error("{}", message);
    } else {
      command.getErr().println(message);
    }
  }

  /** For what no command caught. A JVM that is out of memory cannot be trusted to go on. */
  static void crash(Thread thread, Throwable problem) {
    try {
      LoggerFactory.getLogger(ErrorReport.class)
          .error(
              "The thread {} has failed: {}", thread.getName(), problem.getClass().getSimpleName());
      LoggerFactory.getLogger(ErrorReport.class).debug("The failure in full", problem);
    } finally {
      if (problem instanceof OutOfMemoryError) {
        Runtime.getRuntime().halt(ExitCode.FAILED);
      }
    }
  }

  private static Settings settingsOf(CommandLine command) {
    return command.getMixins().values().stream()
        .filter(SharedFlags.class::isInstance)
        .map(flags -> ((SharedFlags) flags).loaded())
        .findFirst()
        .orElseGet(Settings::defaults);
  }
}
