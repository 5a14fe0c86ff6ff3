package io.ksqlnode.deploy.connect;

import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Property;
import io.ksqlnode.sql.tree.Statement.CreateConnector;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** A CREATE CONNECTOR, with the configuration that it stands for. */
record Declared(CreateConnector statement, Map<String, String> config) {
  static Declared of(CreateConnector statement, String service) {
    Map<String, String> config = new TreeMap<>();
    for (Property property : statement.properties()) {
      Object value = property.value().value();
      if (value != null) {
        config.put(
            key(property),
            value instanceof BigDecimal exact ? exact.toPlainString() : value.toString());
      }
    }
    config.put("name", statement.name().text());
    config.put(Connector.OWNER, service);
    return new Declared(statement, config);
  }

  String name() {
    return statement.name().text();
  }

  String className() {
    return config.getOrDefault(Connector.CLASS, "");
  }

  /** Where a key is written; the connector's name, if it is not. */
  Span placeOf(String key) {
    return statement.properties().stream()
        .filter(property -> key(property).equals(key))
        .map(Property::name)
        .findFirst()
        .orElse(statement.name())
        .span();
  }

  /** The keys whose values differ from those of a connector, whoever owns it. */
  List<String> differencesFrom(Connector connector) {
    Set<String> keys = new TreeSet<>(config.keySet());
    keys.addAll(connector.config().keySet());
    keys.remove(Connector.OWNER);
    keys.removeIf(key -> Objects.equals(config.get(key), connector.config().get(key)));
    return List.copyOf(keys);
  }

  @Override
  public String toString() {
    return name();
  }

  private static String key(Property property) {
    String name = property.name().text();
    return name.equalsIgnoreCase(Connector.CLASS) ? Connector.CLASS : name;
  }
}
