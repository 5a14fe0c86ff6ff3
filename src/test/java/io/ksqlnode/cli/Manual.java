package io.ksqlnode.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the README and docs/ show, and the project that their reader is taken to have. */
final class Manual {
  private static final Path FILES = Path.of("src/test/resources/manual");
  private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```(\\w+) ?(\\S*)\n(.*?)^ *```");
  private static final Pattern COMMAND =
      Pattern.compile(
          "(?m)^(?: {4,}|(?=\\$))(?:\\$ )?(?:scripts/)?ksql-node (.*?)(?: +#.*)?\n((?: *error\\[.*\n(?:.+\n)*)?)");
  private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|'[^']*'|\\S+");

  private Manual() {}

  /** A fenced block. Its fence may give a file's name after the language. */
  record Block(Path page, String language, String file, String text) {
    @Override
    public String toString() {
      return page + ": " + text.lines().findFirst().orElseThrow();
    }
  }

  /** The arguments of a line of code that starts with ksql-node, and any error shown below it. */
  record Command(Path page, String line, String error) {
    List<String> words() {
      return WORD.matcher(line)
          .results()
          .map(word -> word.group().replaceFirst("^([\"'])(.*)\\1$", "$2"))
          .toList();
    }

    @Override
    public String toString() {
      return page + ": " + line;
    }
  }

  static List<Block> blocks() throws IOException {
    List<Block> blocks = new ArrayList<>();
    for (Path page : pages()) {
      for (MatchResult match : find(BLOCK, page)) {
        blocks.add(new Block(page, match.group(1), match.group(2), match.group(3)));
      }
    }
    return blocks;
  }

  static List<Command> commands() throws IOException {
    List<Command> commands = new ArrayList<>();
    for (Path page : pages()) {
      for (MatchResult match : find(COMMAND, page)) {
        commands.add(new Command(page, match.group(1), match.group(2)));
      }
    }
    return commands;
  }

  /** Writes the project below an empty directory, and returns its root. */
  static Path project(Path directory) throws IOException {
    try (Stream<Path> files = Files.walk(FILES)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        write(directory.resolve(FILES.relativize(file)), Files.readString(file));
      }
    }
    Path project = directory.resolve("project");
    Files.copy(Path.of("queries/etl.sql"), project.resolve("queries/etl.sql"));
    Files.createDirectory(project.resolve("ext"));
    for (Block block : blocks()) {
      if (!block.file().isEmpty()) {
        write(project.resolve(block.file()), block.text());
      }
    }
    return project;
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private static List<MatchResult> find(Pattern pattern, Path page) throws IOException {
    return pattern.matcher(Files.readString(page)).results().toList();
  }

  private static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      return Stream.concat(Stream.of(Path.of("README.md")), docs.sorted())
          .filter(file -> file.toString().endsWith(".md"))
          .toList();
    }
  }
}
