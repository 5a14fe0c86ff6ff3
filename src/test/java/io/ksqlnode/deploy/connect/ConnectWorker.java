package io.ksqlnode.deploy.connect;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.local.Eventually;
import io.ksqlnode.local.Ports;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A standalone Kafka Connect worker with the file connectors, in a JVM of its own. */
final class ConnectWorker implements AutoCloseable {
  private static final Path JARS = Path.of("target/connect-worker").toAbsolutePath();

  private final Path directory;
  private final int port = Ports.reserve();
  private @Nullable Process process;

  /** It is not started. Its settings, offsets and log go in the directory. */
  ConnectWorker(Path directory, String bootstrapServers) throws IOException {
    assertThat(JARS).as("fetched by mvn antrun:run@connect-worker").isNotEmptyDirectory();
    this.directory = directory;
    Files.writeString(
        directory.resolve("worker.properties"),
        """
        bootstrap.servers=%s
        listeners=%s
        key.converter=org.apache.kafka.connect.storage.StringConverter
        value.converter=org.apache.kafka.connect.storage.StringConverter
        offset.storage.file.filename=offsets
        offset.flush.interval.ms=200
        plugin.discovery=service_load
        """
            .formatted(bootstrapServers, url()));
  }

  String url() {
    return "http://127.0.0.1:" + port;
  }

  /** Unless it runs, starts it with no connectors, and waits until it answers. */
  void start() throws IOException {
    if (process != null && process.isAlive()) {
      return;
    }
    process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmx300m",
                "-cp",
                JARS + "/*",
                "org.apache.kafka.connect.cli.ConnectStandalone",
                "worker.properties")
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(directory.resolve("connect.log").toFile())
            .start();
    Eventually.until("Connect answers", () -> send("GET", "/health", "") == 200);
  }

  /** The status of a call, or 0 if there is no answer. */
  int send(String method, String path, String body) {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(url() + path))
            .header("Content-Type", "application/json")
            .method(method, HttpRequest.BodyPublishers.ofString(body))
            .build();
    return HttpClient.newHttpClient()
        .sendAsync(request, HttpResponse.BodyHandlers.discarding())
        .thenApply(HttpResponse::statusCode)
        .exceptionally(unanswered -> 0)
        .join();
  }

  @Override
  public void close() {
    if (process != null) {
      process.destroyForcibly().onExit().join();
    }
  }
}
