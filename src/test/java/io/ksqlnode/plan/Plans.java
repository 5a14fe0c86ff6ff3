package io.ksqlnode.plan;

import io.ksqlnode.format.Formats;
import io.ksqlnode.format.SchemaFormats;
import io.ksqlnode.format.registry.MemoryRegistry;
import io.ksqlnode.function.builtin.BuiltIns;
import io.ksqlnode.plan.catalog.ScriptPlanner;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.sql.parser.Parser;
import io.ksqlnode.sql.parser.Scripts;
import io.ksqlnode.sql.tree.Request;
import io.ksqlnode.sql.tree.Script;
import io.ksqlnode.sql.tree.Statement;
import io.ksqlnode.type.Field;
import java.util.List;
import java.util.Map;

/** Plans SQL against a few fixed sources. */
public final class Plans {
  private static final String SOURCES =
      """
      CREATE STREAM clicks (user_id STRING KEY, page STRING, n INT, ts BIGINT, tags ARRAY<STRING>,
          place STRUCT<city STRING, geo STRUCT<lat DOUBLE, lon DOUBLE>>)
        WITH (KAFKA_TOPIC = 'clicks', VALUE_FORMAT = 'JSON');
      CREATE STREAM buys (user_id STRING KEY, page STRING, price DOUBLE, ts BIGINT)
        WITH (KAFKA_TOPIC = 'buys', VALUE_FORMAT = 'JSON', TIMESTAMP = 'ts');
      CREATE TABLE users (id STRING PRIMARY KEY, name STRING, level INT, team INT)
        WITH (KAFKA_TOPIC = 'users', VALUE_FORMAT = 'JSON');
      CREATE TABLE teams (id INT PRIMARY KEY, title STRING)
        WITH (KAFKA_TOPIC = 'teams', VALUE_FORMAT = 'JSON');
      """;
  private static final Formats FORMATS = new Formats(SchemaFormats.of(new MemoryRegistry()));
  private static final Planner PLANNER =
      new Planner(Settings.defaults(), BuiltIns.CATALOG, FORMATS);

  private Plans() {}

  public static Program program(String sql) {
    return alone(SOURCES + sql);
  }

  /** Plans SQL without the fixed sources. */
  public static Program alone(String sql) {
    Diagnostics diagnostics = new Diagnostics();
    return PLANNER.plan(script(sql, diagnostics), diagnostics);
  }

  public static Program unoptimized(String sql) {
    Diagnostics diagnostics = new Diagnostics();
    return new ScriptPlanner(
            script(SOURCES + sql, diagnostics),
            Settings.defaults(),
            BuiltIns.CATALOG,
            FORMATS,
            diagnostics)
        .plan();
  }

  private static Script script(String sql, Diagnostics diagnostics) {
    return new Scripts(Map.of(), diagnostics).add(new SourceFile("test.sql", sql).whole()).script();
  }

  /** The plan of the last query. */
  public static PlanNode root(String sql) {
    List<Query> queries = program(sql).queries();
    return queries.get(queries.size() - 1).root();
  }

  /** The topmost node of a kind. */
  public static <T extends PlanNode> T first(Class<T> kind, PlanNode root) {
    return root.walk().filter(kind::isInstance).map(kind::cast).findFirst().orElseThrow();
  }

  public static List<String> names(PlanNode node) {
    return node.shape().columns().stream().map(Field::name).toList();
  }

  static Selection selection(String sql) {
    Statement.Interactive statement = (Statement.Interactive) Parser.statement(sql);
    return PLANNER.select(program(""), ((Request.Rows) statement.request()).query());
  }

  /** Each error as its code and the text that it points at. */
  static List<String> errors(String sql) {
    try {
      program(sql);
      return List.of();
    } catch (DiagnosticException refused) {
      return refused.diagnostics().stream()
          .filter(Diagnostic::isError)
          .map(
              error ->
                  error.code()
                      + (error.hint() == null ? " (no hint)" : "")
                      + " at "
                      + error.span().text())
          .toList();
    }
  }
}
