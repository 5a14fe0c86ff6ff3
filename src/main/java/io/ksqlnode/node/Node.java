package io.ksqlnode.node;

import io.ksqlnode.deploy.connect.ConnectorStatus;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The life of a node: wait for what it needs, deploy, run, stop. KsqlNode documents its methods.
 */
public final class Node implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Node.class);
  private static final Duration READY_POLL = Duration.ofMillis(50);

  private final Blueprint blueprint;
  private final Settings settings;

  private final Tables tables;
  private final Patience patience;
  private final Instant born = Instant.now();
  private final Thread launcher = Threads.named("start").newThread(this::launch);

  /** Completes when the node has been closed, or with the failure that made it give up. */
  private final CompletableFuture<Optional<RuntimeException>> end = new CompletableFuture<>();

  private volatile @Nullable HttpEndpoint http;
  private volatile List<QueryMonitor> monitors = List.of();
  private volatile @Nullable Service service;
  private volatile boolean started;
  private volatile boolean closed;

  public Node(Blueprint blueprint) {
    this.blueprint = blueprint;
    settings = blueprint.settings();

    tables = new Tables(blueprint);
    patience = new Patience(settings);
  }

  public List<Diagnostic> warnings() {
    return blueprint.warnings();
  }

  public synchronized void start() {
    if (closed || launcher.getState() != Thread.State.NEW) {
      throw new IllegalStateException("a node can be started only once");
    }
    requireStateDirectory();
    started = true;
    int port = settings.get(Keys.HTTP_PORT);
    if (port >= 0) {
      http = new HttpEndpoint(settings.get(Keys.HTTP_HOST), port, this::status);
    }
    LOG.info(
        "ksql-node {} is starting the service {}{}",
        Version.CURRENT,
        settings.get(Keys.SERVICE_ID),
        httpUri().map(uri -> ", with its status at " + uri).orElse(""));
    launcher.start();
  }

  public void awaitReady(Duration timeout) throws InterruptedException, TimeoutException {
    Instant deadline = Instant.now().plus(timeout);
    while (!status().ready()) {
      if (end.isDone()) {
        throw failure().orElseGet(() -> new IllegalStateException("the node is closed"));
      }
      if (Instant.now().isAfter(deadline)) {
        throw new TimeoutException(String.join("; ", status().reasonsNotReady()));
      }
      Thread.sleep(READY_POLL.toMillis());
    }
  }

  public void awaitStop() throws InterruptedException {
    try {
      Optional<RuntimeException> failure = end.get();
      if (failure.isPresent()) {
        throw failure.get();
      }
    } catch (ExecutionException never) {
      throw new AssertionError(never);
    }
  }

  public NodeStatus status() {
    Service running = service;
    List<QueryStatus> queries = monitors.stream().map(QueryMonitor::status).toList();
    List<ConnectorStatus> connectors = running == null ? List.of() : running.connectors();
    String now =
        failure()
            .map(this::describe)
            .orElse(
                closed
                    ? "the node is stopping"
                    : running == null ? whyNotDeployed() : running.outage());
    return new NodeStatus(
        settings.get(Keys.SERVICE_ID),
        Version.CURRENT,
        settings.get(Keys.LABEL),
        blueprint.filesHash(),
        Duration.between(born, Instant.now()).toSeconds(),
        failure().isEmpty(),
        now == null && queries.stream().allMatch(QueryStatus::ready),
        now,
        queries,
        connectors);
  }

  public Optional<URI> httpUri() {
    return Optional.ofNullable(http).map(HttpEndpoint::uri);
  }

  public Optional<Map<String, @Nullable Object>> lookup(String table, List<Object> key) {
    return tables.named(table).lookup(key);
  }

  @Override
  public synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    Instant deadline = Instant.now().plus(settings.get(Keys.SHUTDOWN_TIMEOUT));
    try {
      launcher.interrupt();
      Threads.awaitEnd(List.of(launcher), deadline);
      Service running = service;
      if (running != null) {
        running.stop(deadline);
      }
      tables.close();
    } finally {
      Optional.ofNullable(http).ifPresent(HttpEndpoint::close);
      end.complete(Optional.empty());
    }
  }

  private String whyNotDeployed() {
    return patience
        .reason()
        .orElse(started ? "the node is starting" : "the node has not been started");
  }

  private void requireStateDirectory() {
    Path directory = settings.get(Keys.STATE_DIR).toAbsolutePath();
    try {
      if (!Files.isWritable(Files.createDirectories(directory))) {
        throw new AccessDeniedException(directory.toString());
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot keep state in " + directory + " (see --state-dir)", e);
    }
  }

  private void launch() {
    try {
      Compilation compilation = patience.await(blueprint::compile);
      monitors = compilation.program().queries().stream().map(QueryMonitor::new).toList();
      Service deployed = patience.await(() -> new Service(compilation, monitors, this::giveUp));
      service = deployed;
      if (closed) {
        // Closing may have given up waiting for this thread.
        deployed.stop(Instant.now());
        return;
      }
      deployed.start();
      while (!status().ready()) {
        Thread.sleep(4 * READY_POLL.toMillis());
      }
      LOG.info("Ready, {} ms after the start", Duration.between(born, Instant.now()).toMillis());
    } catch (InterruptedException closing) {
      LOG.debug("Closed before it was ready");
    } catch (RuntimeException | Error failure) {
      if (!closed) {
        giveUp(failure);
      }
    }
  }

  private void giveUp(Throwable failure) {
    end.complete(
        Optional.of(
            failure instanceof RuntimeException unchecked
                ? unchecked
                : new IllegalStateException(describe(failure), failure)));
  }

  private Optional<RuntimeException> failure() {
    return end.getNow(Optional.empty());
  }

  private String describe(Throwable failure) {
    return Causes.describe(failure, settings);
  }
}
