package io.ksqlnode.cli;

import io.ksqlnode.local.LocalKafka;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.common.utils.Utils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The Kafka that a command works with, and the settings that lead to it. */
record Cluster(Settings settings, Runnable stop) implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Cluster.class);
  private static final Pattern LOOPBACK = Pattern.compile("(?:localhost|127\\.0\\.0\\.1):(\\d+)");

  static Cluster external(Settings settings) {
    return new Cluster(settings, () -> {});
  }

  /**
   * Starts a broker. Its topics and the queries' state live and die together: in a directory of
   * their own under a state directory that was given, and else in one that {@link #close} deletes.
   */
  static Cluster local(Settings settings) {
    int port = port(settings);
    boolean kept = settings.isSet(Keys.STATE_DIR);
    Path home = kept ? settings.get(Keys.STATE_DIR).resolve("local") : temporaryDirectory();
    LocalKafka kafka = LocalKafka.start(home.resolve("kafka"), port, Map.of());
    LOG.info(
        "A local Kafka is at {}. Its data {}",
        kafka.bootstrapServers(),
        kept ? "is in " + home : "goes when this process ends");
    Map<String, Object> there =
        Map.of(
            Keys.BOOTSTRAP_SERVERS.name(), kafka.bootstrapServers(),
            Keys.STATE_DIR.name(), home.resolve("state"));
    return new Cluster(
        settings.with(there),
        () -> {
          kafka.close();
          if (!kept) {
            delete(home);
          }
        });
  }

  @Override
  public void close() {
    stop.run();
  }

  private static int port(Settings settings) {
    String servers = settings.get(Keys.BOOTSTRAP_SERVERS);
    Matcher address = LOOPBACK.matcher(servers);
    if (!address.matches()) {
      throw Diagnostic.error("invalid-setting", "--local cannot listen at " + servers, Span.NONE)
          .withHint("leave out bootstrap.servers, or give localhost:PORT")
          .exception();
    }
    try {
      return LocalKafka.freePort(Integer.parseInt(address.group(1)));
    } catch (UncheckedIOException taken) {
      if (settings.isSet(Keys.BOOTSTRAP_SERVERS)) {
        throw taken;
      }
      LOG.warn("{} is in use, so the local Kafka takes another port", servers);
      return 0;
    }
  }

  private static Path temporaryDirectory() {
    try {
      return Files.createTempDirectory("ksql-node-local");
    } catch (IOException e) {
      throw new UncheckedIOException("cannot make a temporary directory for the local Kafka", e);
    }
  }

  private static void delete(Path directory) {
    try {
      Utils.delete(directory.toFile());
    } catch (IOException e) {
      LOG.warn("Cannot delete {}: {}", directory, e.getMessage());
    }
  }
}
