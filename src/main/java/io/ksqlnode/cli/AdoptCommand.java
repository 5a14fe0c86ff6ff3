package io.ksqlnode.cli;

import io.ksqlnode.deploy.Adoption;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ksql-node adopt}. */
@Command(
    name = "adopt",
    description = "Match the files to a stopped ksqlDB's groups; with --yes, take over from them.")
final class AdoptCommand implements Callable<Integer> {
  private static final String KSQLDB_DEFAULT_SERVICE = "default_";

  @Mixin private ProgramFlags flags = new ProgramFlags();

  @Option(
      names = "--from",
      paramLabel = "ID",
      description = "ksqlDB's ksql.service.id, if it is not this service's.")
  private @Nullable String from;

  @Option(
      names = "--group",
      paramLabel = "QUERY=GROUP",
      description = "The group that ran a query, or none to start it anew. Repeatable.")
  private Map<String, String> chosen = new LinkedHashMap<>();

  @Option(names = "--yes", description = "Record it, so that a node starts from there.")
  private boolean yes;

  @Override
  public Integer call() throws InterruptedException {
    PrintWriter out = flags.out();
    Settings settings = flags.settings();
    flags.requiredFiles(settings);
    String same =
        settings.isSet(Keys.SERVICE_ID) ? settings.get(Keys.SERVICE_ID) : KSQLDB_DEFAULT_SERVICE;
    try (Connection to = Connection.open(flags, settings);
        Adoption adoption =
            new Adoption(
                to.compilation().release(),
                Objects.requireNonNullElse(from, same),
                chosen,
                to.admin())) {
      List<Adoption.Match> matches = adoption.match();
      matches.forEach(match -> print(match, out));
      if (matches.stream().anyMatch(match -> match.fix() != null)) {
        out.println("Refused: nothing was written");
        return ExitCode.REFUSED;
      }
      if (yes) {
        adoption.adopt();
      }
      out.println(
          yes
              ? "Adopted: start the nodes, and do not start ksqlDB again"
              : "Nothing was written: run this again with --yes");
    }
    return ExitCode.DONE;
  }

  private static void print(Adoption.Match match, PrintWriter out) {
    out.println(match.query() + (match.group() == null ? "" : " ← " + match.group()));
    out.println("  " + match.outcome());
    Optional.ofNullable(match.fix()).ifPresent(fix -> out.println("  fix: " + fix));
  }
}
