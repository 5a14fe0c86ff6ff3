package io.ksqlnode.deploy.connect;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.ksqlnode.format.UnavailableException;
import io.ksqlnode.format.http.ClientSettings;
import io.ksqlnode.format.http.Credentials;
import io.ksqlnode.format.http.HttpCalls;
import io.ksqlnode.format.http.HttpCalls.Answer;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Kafka Connect's REST API. A call throws {@link UnavailableException} if Connect is down, is
 * rebalancing or does not let us in.
 */
public final class ConnectClient {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int CONNECT_TIMEOUT_MILLIS = 3_000;
  private static final int REQUEST_TIMEOUT_MILLIS = 10_000;

  /** Connect answers 500 both when it fails and when a plugin or a config provider does. */
  private static final Pattern PASSING =
      Pattern.compile("(?i)timed out|timeout|rebalanc|leader|forward|not ready|shut");

  private final List<URI> urls;
  private final HttpCalls calls;
  private final Credentials credentials;

  /** A connector class that the workers have. */
  public record Plugin(String className, String type, String version) {}

  private ConnectClient(Settings settings) {
    Map<String, String> values = new HashMap<>(settings.connect());
    int timeout =
        new ClientSettings("ksql.connect.", values, "")
            .number("request.timeout.ms", REQUEST_TIMEOUT_MILLIS);
    values.put("http.read.timeout.ms", Integer.toString(timeout));
    values.put("http.connect.timeout.ms", Integer.toString(CONNECT_TIMEOUT_MILLIS));
    ClientSettings client = new ClientSettings("ksql.connect.", values, "");
    urls = client.urls("url");
    calls = new HttpCalls(client);
    credentials = new Credentials(client, calls);
  }

  /** Empty if the settings name no Connect cluster. */
  public static Optional<ConnectClient> of(Settings settings) {
    return settings.get(Keys.CONNECT_URL).map(url -> new ConnectClient(settings));
  }

  /** Every connector, by name. */
  public SortedMap<String, Connector> connectors() {
    SortedMap<String, Connector> connectors = new TreeMap<>();
    read("/connectors?expand=info&expand=status")
        .properties()
        .forEach(
            each -> connectors.put(each.getKey(), Connector.of(each.getKey(), each.getValue())));
    return connectors;
  }

  public List<Plugin> plugins() {
    return read("/connector-plugins")
        .valueStream()
        .map(
            p ->
                new Plugin(
                    p.path("class").asText(), p.path("type").asText(), p.path("version").asText()))
        .toList();
  }

  /** What is wrong with a connector's configuration, each once, by key. It creates nothing. */
  Map<String, String> validate(Declared connector) {
    String path = "/connector-plugins/" + encode(connector.className()) + "/config/validate";
    Map<String, String> errors = new LinkedHashMap<>();
    for (JsonNode entry : call("PUT", path, connector.config()).path("configs")) {
      JsonNode value = entry.path("value");
      String error = value.path("errors").path(0).asText();
      if (!error.isEmpty() && !errors.containsValue(error)) {
        errors.put(value.path("name").asText(), error);
      }
    }
    return errors;
  }

  /** Unlike an update, this cannot overwrite what somebody else has just created. */
  void create(Declared connector) {
    call("POST", "/connectors", Map.of("name", connector.name(), "config", connector.config()));
  }

  void update(Declared connector) {
    call("PUT", "/connectors/" + encode(connector.name()) + "/config", connector.config());
  }

  void delete(String name) {
    call("DELETE", "/connectors/" + encode(name), null);
  }

  private JsonNode read(String path) {
    try {
      return call("GET", path, null);
    } catch (RejectedException e) {
      throw unavailable(urls.get(0), "cannot list what it has: " + e.getMessage());
    }
  }

  /** Asks each worker in turn, until one answers. */
  private JsonNode call(String method, String path, @Nullable Object body) {
    for (int worker = 0; ; worker++) {
      try {
        return call(urls.get(worker), method, path, body);
      } catch (UnavailableException outage) {
        if (worker == urls.size() - 1) {
          throw outage;
        }
      }
    }
  }

  private JsonNode call(URI url, String method, String path, @Nullable Object body) {
    Answer answer;
    try {
      Map<String, String> headers = credentials.headers(url);
      headers.putAll(Map.of("Content-Type", "application/json", "Accept", "application/json"));
      String json = body == null ? null : JSON.writeValueAsString(body);
      answer = calls.call(method, base(url) + path, headers, json);
    } catch (IOException e) {
      throw unavailable(url, "cannot be reached: " + e);
    }
    int status = answer.status();
    String message = answer.body().path("message").asText();
    if (status == HttpURLConnection.HTTP_NO_CONTENT
        || (status / 100 == 2 && answer.body().isContainerNode())) {
      return answer.body();
    }
    if (!message.isEmpty()
        && (status == 400 || (status == 500 && !PASSING.matcher(message).find()))) {
      throw new RejectedException(message);
    }
    throw unavailable(
        url,
        switch (status) {
          case 401, 403 -> "answers " + status + ": check ksql.connect.basic.auth.user.info";
          case 409 -> "is rebalancing";
          default ->
              "answers " + status + (answer.body().isObject() ? "" : ", and not as Connect does");
        });
  }

  private static UnavailableException unavailable(URI url, String why) {
    return new UnavailableException("Kafka Connect at " + base(url) + " " + why);
  }

  private static String base(URI url) {
    return HttpCalls.withoutUser(url).replaceFirst("/+$", "");
  }

  private static String encode(String segment) {
    return URLEncoder.encode(segment, UTF_8).replace("+", "%20");
  }
}
