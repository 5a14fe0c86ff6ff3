package io.ksqlnode.cli;

import static io.ksqlnode.local.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.node.Http;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** {@code ksql-node} in a JVM of its own, for tests of signals, exit codes and output. */
public final class NodeProcess implements AutoCloseable {
  private static final Pattern ADDRESS = Pattern.compile("http://127\\.0\\.0\\.1:\\d+/");

  private final Process process;
  private final Path log;

  /** Starts it in a directory, where its output is kept. */
  public NodeProcess(Path directory, Map<String, String> environment, String... arguments)
      throws IOException {
    this(onThisClassPath(), directory, environment, arguments);
  }

  /** The same, with the command that stands for {@code ksql-node}. */
  public NodeProcess(
      List<String> launcher, Path directory, Map<String, String> environment, String... arguments)
      throws IOException {
    List<String> command = new ArrayList<>(launcher);
    command.addAll(List.of(arguments));
    log = Files.createTempFile(directory, "node", ".log");
    ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
    builder.environment().putAll(environment);
    process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
  }

  private static List<String> onThisClassPath() {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-Xmx512m",
        "-cp",
        System.getProperty("java.class.path"),
        Main.class.getName());
  }

  public ProcessHandle handle() {
    return process.toHandle();
  }

  /** Standard output and error so far. */
  public String output() {
    try {
      return Files.readString(log);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Waits until the node has said where it serves HTTP. */
  public Http http() {
    eventually(() -> assertThat(output()).containsPattern(ADDRESS));
    return new Http(URI.create(ADDRESS.matcher(output()).results().findFirst().get().group()));
  }

  public Http awaitReady() {
    Http http = http();
    eventually(() -> assertThat(http.get("readyz").body()).as(this::output).isEqualTo("ready\n"));
    return http;
  }

  /** Sends SIGTERM, and returns the exit code. */
  public int stop() throws InterruptedException {
    process.destroy();
    return exitCode();
  }

  public int exitCode() throws InterruptedException {
    assertThat(process.waitFor(90, TimeUnit.SECONDS)).as(this::output).isTrue();
    return process.exitValue();
  }

  /** Sends SIGKILL, if it still runs. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
