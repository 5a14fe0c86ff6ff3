package io.ksqlnode.deploy;

import io.ksqlnode.format.Codec;
import io.ksqlnode.format.Encoding;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.sql.Diagnostic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What a program's sinks need of the node, before anything is created. */
final class Sinks {
  private static final String SCHEMA_FILE = "AVROSCHEMAFILE";

  private Sinks() {}

  static void prepare(Planned planned) {
    for (Query query : planned.program().queries()) {
      requireRegistry(query.sink(), planned);
      String file = query.sink().properties().get(SCHEMA_FILE);
      if (file != null) {
        Codec codec = planned.formats().codec(query.sink().value());
        codec.writerSchema().ifPresent(schema -> write(schema, file, query.sink()));
      }
    }
  }

  private static void requireRegistry(Source sink, Planned planned) {
    if (planned.settings().get(Keys.REGISTRY_URL).isPresent()) {
      return;
    }
    for (Encoding encoding : List.of(sink.key(), sink.value())) {
      if (!planned.formats().codec(encoding).incompatibilities().isEmpty()) {
        String message =
            sink.name() + " is written as " + encoding.format() + ", which needs a Schema Registry";
        throw Diagnostic.error("invalid-setting", message, sink.span())
            .withHint("set ksql.schema.registry.url")
            .exception();
      }
    }
  }

  private static void write(String schema, String file, Source sink) {
    try {
      Files.writeString(Path.of(file), schema);
    } catch (IOException e) {
      throw Diagnostic.error("invalid-property", "cannot write the schema to " + file, sink.span())
          .withHint(
              "name a file in a directory that the node can write, or take out " + SCHEMA_FILE)
          .exception();
    }
  }
}
