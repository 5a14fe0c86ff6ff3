package io.ksqlnode.cli;

import io.ksqlnode.settings.SettingsSyntax;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Parameters;

/** The shared flags, for a command whose only arguments are files of settings and of queries. */
final class ProgramFlags extends SharedFlags {
  @Parameters(
      paramLabel = "FILE",
      description = "Settings (*.properties, *.yaml), or more query files.")
  private List<Path> arguments = new ArrayList<>();

  List<Path> arguments() {
    return arguments;
  }

  @Override
  List<Path> queryPaths() {
    Stream<Path> more = arguments.stream().filter(path -> !holdsSettings(path));
    return Stream.concat(super.queryPaths().stream(), more).toList();
  }

  @Override
  List<Path> settingsPaths() {
    Stream<Path> first = arguments.stream().filter(ProgramFlags::holdsSettings);
    return Stream.concat(first, super.settingsPaths().stream()).toList();
  }

  private static boolean holdsSettings(Path path) {
    return SettingsSyntax.of(path).isPresent();
  }
}
