package io.ksqlnode.deploy.connect;

import io.ksqlnode.settings.Secrets;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Suggestions;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Why a connector cannot be deployed, as errors at its statement. */
final class Objections {
  private static final String CODE = "rejected-connector";
  private static final int MAX_LENGTH = 500;

  private Objections() {}

  static List<Diagnostic> to(ConnectorChange change, Declared connector, ConnectClient client) {
    if (change.kind() == ConnectorChange.Kind.UNMANAGED) {
      boolean agreed = change.keys().isEmpty() || connector.statement().ifNotExists();
      return agreed ? List.of() : List.of(taken(change, connector));
    }
    if (!change.acts()) {
      return List.of();
    }
    try {
      return client.validate(connector).entrySet().stream()
          .map(error -> ofKey(connector, error.getKey(), error.getValue()))
          .toList();
    } catch (RejectedException rejected) {
      return List.of(
          String.valueOf(rejected.getMessage()).contains("Failed to find any class")
              ? unknownClass(connector, client)
              : error(connector, "name", explain(rejected, connector)));
    }
  }

  /** Connect's reason, short and without secrets. */
  static String explain(RejectedException rejected, Declared connector) {
    return redacted(String.valueOf(rejected.getMessage()), connector);
  }

  private static Diagnostic ofKey(Declared connector, String key, String message) {
    // Connect quotes the value, which may be too short to be found and hidden.
    boolean secret = Secrets.isSecret(key) && connector.config().containsKey(key);
    String why = secret ? "its value is not accepted" : redacted(message, connector);
    return error(connector, key, key + ": " + why)
        .withHint(connector.config().containsKey(key) ? null : "add '" + key + "' to WITH");
  }

  private static Diagnostic unknownClass(Declared connector, ConnectClient client) {
    String name = connector.className();
    List<String> known =
        client.plugins().stream()
            .map(ConnectClient.Plugin::className)
            .flatMap(full -> Stream.of(full, full.substring(full.lastIndexOf('.') + 1)))
            .flatMap(alias -> Stream.of(alias, alias.replaceFirst("Connector$", "")))
            .toList();
    return error(connector, Connector.CLASS, "it has no plugin " + name)
        .withHint(
            Objects.requireNonNullElse(
                Suggestions.didYouMean(name, known), "install it on the workers' plugin.path"));
  }

  private static Diagnostic taken(ConnectorChange change, Declared connector) {
    String message =
        "Kafka Connect has a connector %s that this service did not create, and it differs in %s"
            .formatted(connector.name(), String.join(", ", change.keys()));
    return Diagnostic.error("foreign-connector", message, connector.statement().name().span())
        .withHint("rename this one, delete that one, or keep it as it is with IF NOT EXISTS");
  }

  private static Diagnostic error(Declared connector, String key, String why) {
    String message = "Kafka Connect rejects the connector " + connector.name() + ": " + why;
    return Diagnostic.error(CODE, message, connector.placeOf(key));
  }

  private static String redacted(String message, Declared connector) {
    String line = new Secrets(connector.config()).redact(message).replaceAll("\\s+", " ");
    return line.length() > MAX_LENGTH ? line.substring(0, MAX_LENGTH) + "…" : line;
  }
}
