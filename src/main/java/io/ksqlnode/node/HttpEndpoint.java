package io.ksqlnode.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** Serves health, status, metrics and the page. Nothing here changes anything. */
final class HttpEndpoint implements AutoCloseable {
  private static final String TEXT = "text/plain";
  private static final String CONTENT_POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:";

  private record Answer(int code, String type, String body) {}

  /** Made at the first request, to keep it out of the node's start-up. */
  private static final class Json {
    static final ObjectMapper MAPPER = new ObjectMapper();
  }

  private final Supplier<NodeStatus> status;
  private final Metrics metrics = new Metrics();
  private final HttpServer server;
  private final String host;

  // A thread for each request, so that a client that stalls cannot hold up a liveness probe.
  private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("http"));

  HttpEndpoint(String host, int port, Supplier<NodeStatus> status) {
    this.status = status;
    this.host = host;
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getAllByName(host)[0], port), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "cannot serve HTTP on %s:%d (see --http-host and --http-port)".formatted(host, port), e);
    }
    server.createContext("/", this::handle);
    server.setExecutor(threads);
    server.start();
  }

  URI uri() {
    String name = host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
    return URI.create("http://" + name + ":" + server.getAddress().getPort() + "/");
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
    metrics.close();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      boolean head = exchange.getRequestMethod().equals("HEAD");
      Answer answer =
          head || exchange.getRequestMethod().equals("GET")
              ? answer(exchange.getRequestURI().getPath())
              : new Answer(405, TEXT, "ksql-node's HTTP is read-only\n");
      Headers headers = exchange.getResponseHeaders();
      headers.set("Content-Type", answer.type() + "; charset=utf-8");
      headers.set("Allow", "GET, HEAD");
      headers.set("Cache-Control", "no-store");
      headers.set("Content-Security-Policy", CONTENT_POLICY);
      headers.set("X-Content-Type-Options", "nosniff");
      byte[] body = answer.body().getBytes(UTF_8);
      exchange.sendResponseHeaders(answer.code(), head ? -1 : body.length);
      if (!head) {
        exchange.getResponseBody().write(body);
      }
    }
  }

  private Answer answer(String path) throws IOException {
    return switch (path) {
      case "/healthz" -> health(status.get());
      case "/readyz" -> readiness(status.get());
      case "/metrics" -> new Answer(200, TEXT + "; version=0.0.4", metrics.scrape(status.get()));
      case "/status" -> new Answer(200, "application/json", statusJson() + "\n");
      case "/" -> new Answer(200, "text/html", page());
      case "/page.css" -> new Answer(200, "text/css", resource(path));
      case "/page.js", "/graph.js" -> new Answer(200, "text/javascript", resource(path));
      default -> new Answer(404, TEXT, "there are /, /healthz, /readyz, /status and /metrics\n");
    };
  }

  private static Answer health(NodeStatus now) {
    return now.healthy()
        ? new Answer(200, TEXT, "ok\n")
        : new Answer(503, TEXT, now.problem() + "\n");
  }

  private static Answer readiness(NodeStatus now) {
    return now.ready()
        ? new Answer(200, TEXT, "ready\n")
        : new Answer(503, TEXT, String.join("\n", now.reasonsNotReady()) + "\n");
  }

  private String statusJson() throws IOException {
    return Json.MAPPER.writeValueAsString(status.get());
  }

  private String page() throws IOException {
    // Without a <, no name or literal can end the script element that holds the status.
    return resource("/index.html").replace("{{status}}", statusJson().replace("<", "\\u003c"));
  }

  private static String resource(String path) throws IOException {
    try (InputStream in = HttpEndpoint.class.getResourceAsStream("page" + path)) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
    }
  }
}
