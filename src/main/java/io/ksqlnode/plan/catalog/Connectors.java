package io.ksqlnode.plan.catalog;

import static io.ksqlnode.plan.select.Mistakes.error;

import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Statement;
import io.ksqlnode.sql.tree.Statement.CreateConnector;
import io.ksqlnode.sql.tree.Statement.DropConnector;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The connectors that a script ends up declaring. */
final class Connectors {
  private Connectors() {}

  static List<CreateConnector> of(List<Statement> statements, Diagnostics diagnostics) {
    Map<String, CreateConnector> connectors = new LinkedHashMap<>();
    for (Statement statement : statements) {
      if (statement instanceof DropConnector drop) {
        connectors.remove(drop.name().text());
      } else if (statement instanceof CreateConnector create) {
        CreateConnector earlier = connectors.putIfAbsent(create.name().text(), create);
        check(create, earlier, diagnostics);
      }
    }
    return List.copyOf(connectors.values());
  }

  private static void check(
      CreateConnector create, @Nullable CreateConnector earlier, Diagnostics diagnostics) {
    Name name = create.name();
    if (earlier != null && !create.ifNotExists()) {
      String message = "the connector " + name + " is already declared at " + earlier.span();
      diagnostics.add(error("duplicate-name", message, name.span(), "rename one of them"));
    }
    if (create.properties().stream()
        .noneMatch(each -> each.name().text().equalsIgnoreCase("connector.class"))) {
      String message = "the connector " + name + " has no 'connector.class'";
      diagnostics.add(error("missing-property", message, name.span(), "add it to WITH"));
    }
  }
}
