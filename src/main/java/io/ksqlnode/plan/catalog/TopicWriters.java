package io.ksqlnode.plan.catalog;

import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.tree.ColumnDefinition;
import io.ksqlnode.sql.tree.Property;
import io.ksqlnode.sql.tree.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * Finds, for a source that declares no value columns, the statement that gives its topic a schema.
 * On a first deploy the registry cannot have that schema yet, since the node itself registers it.
 */
final class TopicWriters {
  private final List<Statement> statements;
  private final Map<String, Integer> byTopic = new HashMap<>();

  /** A topic is written by the query whose sink it is, or else by the INSERTs into it. */
  TopicWriters(List<Statement> statements, Outline outline, IntFunction<Settings> settingsAt) {
    this.statements = statements;
    for (int position = 0; position < statements.size(); position++) {
      Statement statement = statements.get(position);
      if (statement instanceof Statement.CreateAs create && outline.declaresSource(position)) {
        String unnamed = settingsAt.apply(position).get(Keys.OUTPUT_TOPIC_PREFIX) + create.name();
        byTopic.put(topicOf(create.properties()).orElse(unnamed), position);
      } else if (statement instanceof Statement.InsertInto insert) {
        outline.sources().at(insert.target().text(), position).ifPresent(this::addTarget);
      } else if (statement instanceof Statement.InsertValues insert) {
        outline.sources().at(insert.target().text(), position).ifPresent(this::addTarget);
      }
    }
  }

  /** The position of the declaration whose columns the statement at a position can take. */
  Optional<Integer> of(int position) {
    return statements.get(position) instanceof Statement.CreateSource create && !hasValue(create)
        ? topicOf(create.properties()).map(byTopic::get)
        : Optional.empty();
  }

  private void addTarget(int position) {
    if (statements.get(position) instanceof Statement.CreateSource create && hasValue(create)) {
      topicOf(create.properties()).ifPresent(topic -> byTopic.putIfAbsent(topic, position));
    }
  }

  private static boolean hasValue(Statement.CreateSource create) {
    return create.columns().stream().anyMatch(each -> each.role() == ColumnDefinition.Role.VALUE);
  }

  private static Optional<String> topicOf(List<Property> properties) {
    return properties.stream()
        .filter(property -> property.name().text().equals("KAFKA_TOPIC"))
        .map(property -> String.valueOf(property.value().value()))
        .findFirst();
  }
}
