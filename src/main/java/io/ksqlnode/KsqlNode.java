package io.ksqlnode;

import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.function.SqlFunction;
import io.ksqlnode.function.jar.FunctionJars;
import io.ksqlnode.node.Blueprint;
import io.ksqlnode.node.Compilation;
import io.ksqlnode.node.Node;
import io.ksqlnode.node.NodeStatus;
import io.ksqlnode.node.QueryFiles;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.sql.Span;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Runs KSQL queries inside your own program, as {@code ksql-node} itself does.
 *
 * <pre>{@code
 * try (KsqlNode node =
 *     KsqlNode.builder()
 *         .set("bootstrap.servers", "localhost:9092")
 *         .set("service.id", "shop")
 *         .queriesFile(Path.of("queries"))
 *         .build()) {
 *   node.start();
 *   node.awaitReady(Duration.ofMinutes(1));
 *   node.lookup("page_totals", "/home").ifPresent(System.out::println);
 * }
 * }</pre>
 *
 * <p>A node never exits the JVM and installs nothing global, so several can run in one process. It
 * logs through SLF4J. Its methods may be called from any thread.
 */
public final class KsqlNode implements AutoCloseable {
  private final Node node;

  private KsqlNode(Node node) {
    this.node = node;
  }

  /** Starts to describe a node. */
  public static Builder builder() {
    return new Builder();
  }

  /** What is doubtful in the settings and the SQL, but does not keep them from running. */
  public List<Diagnostic> warnings() {
    return node.warnings();
  }

  /**
   * Starts the queries in the background, and returns at once. A broker, a topic or a schema that
   * is not there yet is waited for, and {@link #status} says so.
   *
   * @throws java.io.UncheckedIOException if the HTTP port or the state directory cannot be used
   * @throws IllegalStateException if the node was started or closed before
   */
  public void start() {
    node.start();
  }

  /**
   * Waits until every query is running or restoring.
   *
   * @throws TimeoutException with the reasons why the node is not ready. It goes on trying
   * @throws io.ksqlnode.sql.DiagnosticException if the SQL does not fit what is on the cluster
   * @throws io.ksqlnode.deploy.RefusedException if the SQL is a breaking change
   * @throws RuntimeException if the node has given up for another reason, such as a wrong password
   */
  public void awaitReady(Duration timeout) throws InterruptedException, TimeoutException {
    node.awaitReady(timeout);
  }

  /** Waits until the node has been closed. If it gives up first, throws as {@link #awaitReady}. */
  public void awaitStop() throws InterruptedException {
    node.awaitStop();
  }

  /** The node and its queries as they are now. */
  public NodeStatus status() {
    return node.status();
  }

  /** Where health, metrics and the page are served, once started with {@code http.port} set. */
  public Optional<URI> httpUri() {
    return node.httpUri();
  }

  /**
   * The committed row of a table for one key, whichever node wrote it. The first look-up reads the
   * key's partition of its topic onto the heap, and later ones only what is new. Values have their
   * JSON forms: a TIMESTAMP is a Long, and a STRUCT a Map.
   *
   * @param table a table without a window: its exact name, or in any case if it was not quoted
   * @param key a value for each key column, in order
   * @return the columns by name, in order; empty if the table has no such row
   * @throws io.ksqlnode.sql.DiagnosticException if there is no such table, or the key does not fit
   * @throws IllegalStateException if the node is closed
   */
  public Optional<Map<String, @Nullable Object>> lookup(String table, Object... key) {
    return node.lookup(table, Arrays.asList(key));
  }

  /** Commits, and stops every query. Waits for at most {@code shutdown.timeout.ms}. */
  @Override
  public void close() {
    node.close();
  }

  /** Gathers a node's SQL, settings and functions. */
  public static final class Builder {
    private final Map<String, Object> given = new LinkedHashMap<>();
    private final Map<String, String> variables = new LinkedHashMap<>();
    private final List<Path> paths = new ArrayList<>();
    private final List<SourceFile> texts = new ArrayList<>();
    private final List<SqlFunction> functions = new ArrayList<>();

    private Builder() {}

    /** Adds a query file, or a directory's {@code *.sql} in name order. */
    public Builder queriesFile(Path path) {
      paths.add(path);
      return this;
    }

    /** Adds statements, which are read after any files. */
    public Builder sql(String statements) {
      texts.add(new SourceFile("sql-" + (texts.size() + 1), statements));
      return this;
    }

    /** Gives a setting. The environment is not read, and HTTP is off without {@code http.port}. */
    public Builder set(String key, Object value) {
      given.put(key, value);
      return this;
    }

    /** Gives the SQL variable {@code ${name}} a value, which wins over a file's DEFINE. */
    public Builder define(String name, String value) {
      variables.put(name, value);
      return this;
    }

    /**
     * Adds the function that a class declares with the annotations of a function jar.
     *
     * @throws IllegalArgumentException if it declares none that can be called
     */
    public Builder function(Class<?> annotated) {
      functions.add(FunctionJars.declaredBy(annotated));
      return this;
    }

    /**
     * Checks the settings and the SQL. It needs no broker, and creates nothing.
     *
     * @throws io.ksqlnode.sql.DiagnosticException with every mistake
     */
    public KsqlNode build() {
      Diagnostics diagnostics = new Diagnostics();
      Settings all = Settings.defaults().with(Map.of(Keys.HTTP_PORT.name(), -1));
      for (Map.Entry<String, Object> entry : given.entrySet()) {
        all = all.with(entry.getKey(), String.valueOf(entry.getValue()), Span.NONE, diagnostics);
      }
      boolean hasSql = !paths.isEmpty() || !texts.isEmpty();
      QueryFiles files =
          new QueryFiles(hasSql ? paths : all.get(Keys.QUERIES_FILES), texts, variables);
      FunctionCatalog catalog = Compilation.loadFunctions(all, diagnostics);
      for (SqlFunction function : functions) {
        if (catalog.find(function.name()).isPresent()) {
          String message = "there is already a function " + function.name();
          diagnostics.add(Diagnostic.error("duplicate-function", message, Span.NONE));
        } else {
          catalog = catalog.with(List.of(function));
        }
      }
      return new KsqlNode(new Node(new Blueprint(all, files, catalog, diagnostics)));
    }
  }
}
