package io.ksqlnode.format.registry;

import io.ksqlnode.format.http.ClientSettings;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import java.nio.file.Path;
import java.util.Objects;

/** Puts together the registry that the settings describe. */
public final class Registries {
  private Registries() {}

  /** Schema files come before the server. Nothing is read or asked until a schema is needed. */
  public static SchemaRegistry open(Settings settings) {
    String jaas = Objects.toString(settings.admin().get("sasl.jaas.config"), "");
    SchemaRegistry server =
        settings.get(Keys.REGISTRY_URL).filter(url -> !url.isBlank()).isPresent()
            ? new HttpRegistry(
                new RegistryConnection(
                    new ClientSettings("ksql.schema.registry.", settings.registry(), jaas)))
            : new NoRegistry();
    return settings
        .get(Keys.SCHEMAS_DIR)
        .<SchemaRegistry>map((Path directory) -> new SchemaFiles(directory, server))
        .orElse(server);
  }
}
