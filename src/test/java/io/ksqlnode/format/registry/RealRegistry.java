package io.ksqlnode.format.registry;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.ksqlnode.format.UnavailableException;
import io.ksqlnode.local.Eventually;
import io.ksqlnode.local.Ports;
import io.ksqlnode.settings.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Apicurio Registry in a JVM of its own. It keeps its schemas in a file, so it can be restarted.
 */
public final class RealRegistry implements AutoCloseable {
  private static final Path JAR =
      Path.of("target/schema-registry/apicurio-registry-app-2.3.1.Final-runner.jar")
          .toAbsolutePath();

  private final Path directory;
  private final int port = Ports.reserve();
  private @Nullable Process process;

  /** Starts it, with its data and its log in this directory. */
  public RealRegistry(Path directory) throws IOException {
    this.directory = directory;
    assertThat(JAR).as("fetched by mvn dependency:unpack@schema-registry").exists();
    start();
  }

  public String url() {
    return "http://127.0.0.1:" + port + "/apis/ccompat/v6";
  }

  /** A client with nothing in its cache. */
  public SchemaRegistry client() {
    return Registries.open(
        Settings.defaults()
            .with(
                Map.of(
                    "ksql.schema.registry.url", url(), "ksql.schema.registry.max.retries", "0")));
  }

  /** Makes a call that our client never does. */
  public JsonNode send(String method, String path, Map<String, ?> body)
      throws IOException, InterruptedException {
    ObjectMapper json = new ObjectMapper();
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(url() + path))
            .header("Content-Type", "application/vnd.schemaregistry.v1+json")
            .method(method, HttpRequest.BodyPublishers.ofString(json.writeValueAsString(body)))
            .build();
    HttpResponse<String> response =
        HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return json.readTree(response.body());
  }

  public void start() {
    try {
      process =
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-XX:TieredStopAtLevel=1",
                  "-XX:+UseSerialGC",
                  "-Xmx300m",
                  "-Dquarkus.http.host=127.0.0.1",
                  "-Dquarkus.http.port=" + port,
                  "-Dquarkus.datasource.jdbc.url=jdbc:h2:file:"
                      + directory.resolve("schemas")
                      + ";WRITE_DELAY=0",
                  "-jar",
                  JAR.toString())
              .directory(directory.toFile())
              .redirectErrorStream(true)
              .redirectOutput(
                  ProcessBuilder.Redirect.appendTo(directory.resolve("registry.log").toFile()))
              .start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Eventually.until("the registry answers", this::answers);
  }

  public void stop() {
    if (process != null) {
      process.destroy();
      process.onExit().join();
    }
  }

  @Override
  public void close() {
    stop();
  }

  private boolean answers() {
    try {
      return client().latest("no-such-subject").isEmpty();
    } catch (UnavailableException notYet) {
      return false;
    }
  }
}
