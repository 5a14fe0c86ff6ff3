package io.ksqlnode.deploy.connect;

import com.fasterxml.jackson.databind.JsonNode;
import io.ksqlnode.settings.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A connector as Kafka Connect has it. Its configuration and its traces may hold secrets.
 *
 * @param type source or sink
 * @param parts the connector itself, and then its tasks
 */
public record Connector(String name, String type, Map<String, String> config, List<Part> parts) {
  static final String CLASS = "connector.class";

  /** The key under which a connector names the service that created it. */
  static final String OWNER = "ksql-node.service";

  private static final String RUNNING = "RUNNING";
  private static final Pattern THROWN =
      Pattern.compile("(?m)^(?:Caused by: )?[\\w.]+\\.(\\w+(?:Exception|Error))\\b");

  /** The connector or a task, with the stack trace of its failure, if it has failed. */
  public record Part(String name, String state, String worker, String trace) {}

  /** Reads an entry of {@code /connectors?expand=info&expand=status}. */
  static Connector of(String name, JsonNode expanded) {
    Map<String, String> config = new TreeMap<>();
    JsonNode info = expanded.path("info");
    info.path("config")
        .properties()
        .forEach(each -> config.put(each.getKey(), each.getValue().asText()));
    JsonNode status = expanded.path("status");
    List<Part> parts = new ArrayList<>(List.of(part("connector", status.path("connector"))));
    status.path("tasks").forEach(task -> parts.add(part("task " + task.path("id").asInt(), task)));
    return new Connector(name, info.path("type").asText(), config, parts);
  }

  public String className() {
    return config.getOrDefault(CLASS, "");
  }

  public Optional<String> owner() {
    return Optional.ofNullable(config.get(OWNER));
  }

  /** Of a failure it has only the exceptions' names, since their messages may quote a record. */
  public ConnectorStatus status() {
    for (Part part : parts) {
      if (!part.state.equals(RUNNING)) {
        String reason = (part.equals(parts.get(0)) ? "it" : part.name) + " is " + part.state;
        List<String> thrown = THROWN.matcher(part.trace).results().map(r -> r.group(1)).toList();
        String cause = thrown.isEmpty() ? "" : " with " + String.join(", from ", thrown);
        return new ConnectorStatus(name, part.state, reason + cause);
      }
    }
    return parts.size() > 1
        ? new ConnectorStatus(name, RUNNING, null)
        : new ConnectorStatus(name, ConnectorStatus.STARTING, "it has no task");
  }

  /** The messages of a part's failure and of its causes, without secrets. */
  public String failure(Part part) {
    return new Secrets(config)
        .redact(part.trace)
        .lines()
        .filter(line -> THROWN.matcher(line).lookingAt())
        .collect(Collectors.joining("; "));
  }

  @Override
  public String toString() {
    return name;
  }

  private static Part part(String name, JsonNode status) {
    return new Part(
        name,
        status.path("state").asText(ConnectorStatus.STARTING),
        status.path("worker_id").asText(),
        status.path("trace").asText());
  }
}
