package io.ksqlnode.cli;

import io.ksqlnode.node.Compilation;
import io.ksqlnode.plan.Program;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Diagnostics;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ksql-node validate}. */
@Command(name = "validate", description = "Report every error in the files. Needs no broker.")
final class ValidateCommand implements Callable<Integer> {
  enum Format {
    TEXT,
    JSON,
    GITHUB
  }

  @Mixin private ProgramFlags flags = new ProgramFlags();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text, json, or github for annotations on a pull request.")
  private Format format = Format.TEXT;

  @Override
  public Integer call() {
    Diagnostics diagnostics = new Diagnostics();
    Settings settings = flags.settings(diagnostics);
    Optional<Program> program =
        diagnostics.attempt(
            () -> Compilation.of(settings, flags.requiredFiles(settings)).program());
    program.ifPresent(valid -> diagnostics.addAll(valid.warnings()));

    PrintWriter out = flags.out();
    List<Diagnostic> found = diagnostics.all();
    if (format == Format.JSON) {
      out.println(DiagnosticFormats.json(found));
    } else {
      if (format == Format.GITHUB) {
        found.forEach(each -> out.println(DiagnosticFormats.githubAnnotation(each)));
      }
      found.forEach(each -> flags.err().println(each.render() + "\n"));
      if (diagnostics.hasErrors()) {
        long errors = found.stream().filter(Diagnostic::isError).count();
        flags.err().println(count(errors, "error", "errors"));
      } else {
        program.map(ValidateCommand::summary).ifPresent(out::println);
      }
    }
    return diagnostics.hasErrors() ? ExitCode.INVALID_INPUT : ExitCode.DONE;
  }

  private static String summary(Program program) {
    return "Valid: %s, %s"
        .formatted(
            count(program.queries().size(), "query", "queries"),
            count(program.sources().size(), "stream or table", "streams and tables"));
  }

  private static String count(long number, String one, String several) {
    return number + " " + (number == 1 ? one : several);
  }
}
