package io.ksqlnode.proof;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.cli.NodeProcess;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;

/** A place where a node can run, with its state directory, and what can be done to it. */
final class Machine implements AutoCloseable {
  private final Path home;
  private final Path disk;
  private final Path config;
  private boolean mounted;
  private @Nullable NodeProcess node;

  Machine(Path home, Path config) throws IOException {
    this.home = home;
    this.config = config;
    disk = Files.createDirectories(home.resolve("disk"));
  }

  /** Puts the state on a disk that is small enough to fill, and says whether that was allowed. */
  boolean mountSmallDisk() {
    mounted = run("mount -t tmpfs -o size=256m tmpfs \"$0\"", disk);
    return mounted;
  }

  void start(String... flags) throws IOException {
    Stream<String> own = Stream.of("--config=" + config, "--state-dir=" + disk.resolve("state"));
    node =
        new NodeProcess(
            home, Map.of(), Stream.concat(own, Stream.of(flags)).toArray(String[]::new));
  }

  boolean isUp() {
    return node != null;
  }

  /** The node, which must not have ended by itself. */
  NodeProcess node() {
    assertThat(node.handle().isAlive()).as(node::output).isTrue();
    return node;
  }

  void kill() {
    node().close();
    node = null;
  }

  void stop() throws InterruptedException {
    assertThat(node().stop()).as(node::output).isZero();
    node = null;
  }

  void signal(String name) {
    assertThat(run("kill -" + name + " \"$0\"", node().handle().pid())).isTrue();
  }

  void wipe() throws IOException {
    Utils.delete(disk.resolve("state").toFile());
  }

  void fillDisk() throws IOException {
    assertThat(mounted).isTrue();
    byte[] block = new byte[1 << 16];
    try (OutputStream filler = Files.newOutputStream(disk.resolve("filler"))) {
      while (true) {
        filler.write(block);
      }
    } catch (IOException full) {
      assertThat(Files.size(disk.resolve("filler"))).isPositive();
    }
  }

  void freeDisk() throws IOException {
    Files.delete(disk.resolve("filler"));
  }

  @Override
  public String toString() {
    return home.getFileName().toString();
  }

  @Override
  public void close() {
    if (node != null) {
      node.close();
    }
    if (mounted) {
      mounted = !run("umount \"$0\"", disk);
    }
  }

  private static boolean run(String command, Object argument) {
    ProcessBuilder shell = new ProcessBuilder("sh", "-c", command, argument.toString());
    try {
      return shell
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start()
              .onExit()
              .join()
              .exitValue()
          == 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
