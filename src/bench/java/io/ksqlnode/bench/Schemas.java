package io.ksqlnode.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Serves the inputs' two schemas by id, which is all that the workloads ask of a registry. */
final class Schemas {
  private Schemas() {}

  static void serve(Path directory, int port) throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    serve(server, 1, "AVRO", directory.resolve("click.avsc"));
    serve(server, 2, "PROTOBUF", directory.resolve("click.proto"));
    server.start();
  }

  private static void serve(HttpServer server, int id, String type, Path file) throws IOException {
    byte[] body =
        new ObjectMapper()
            .writeValueAsBytes(Map.of("schemaType", type, "schema", Files.readString(file)));
    server.createContext(
        "/schemas/ids/" + id,
        exchange -> {
          try (exchange) {
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
          }
        });
  }
}
