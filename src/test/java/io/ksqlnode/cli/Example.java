package io.ksqlnode.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A directory of examples/ that {@code scripts/example} runs, read by the same conventions. */
record Example(String name) {
  static List<Example> all() throws IOException {
    try (Stream<Path> directories = Files.list(Path.of("examples"))) {
      return directories
          .filter(directory -> Files.exists(directory.resolve("results.sql")))
          .sorted()
          .map(directory -> new Example(directory.getFileName().toString()))
          .toList();
    }
  }

  /** Runs a command in this process, and returns its output. It must succeed. */
  static String ksqlNode(List<String> flags, String... arguments) {
    return Outcome.of(Stream.concat(Stream.of(arguments), flags.stream()).toList()).outAfter(0);
  }

  /** Prepares a script to use this JVM's Java and classes, so that it builds nothing. */
  static ProcessBuilder script(String... command) {
    ProcessBuilder script = new ProcessBuilder(command).redirectErrorStream(true);
    script.environment().put("JAVA_HOME", System.getProperty("java.home"));
    script.environment().put("KSQL_NODE_JARS", System.getProperty("java.class.path"));
    return script;
  }

  Path file(String file) {
    return Path.of("examples", name, file);
  }

  boolean has(String file) {
    return Files.exists(file(file));
  }

  /** The lines of a file that may be missing, without blank ones and comments. */
  List<String> lines(String file) throws IOException {
    List<String> all = has(file) ? Files.readAllLines(file(file)) : List.of();
    return all.stream().filter(line -> !line.isBlank() && !line.startsWith("--")).toList();
  }

  /** Runs one of its scripts, and returns the output. It must succeed. */
  String run(String script, String argument) throws IOException, InterruptedException {
    Process process = script(file(script).toString(), argument).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  @Override
  public String toString() {
    return name;
  }
}
