package io.ksqlnode.deploy;

import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.kafka.common.utils.Utils;

/** The state directory of this node, which has a directory for each application. */
final class LocalState {
  private static final String MARKER = "instance";

  private final Path root;

  LocalState(Settings settings) {
    root = settings.get(Keys.STATE_DIR);
  }

  /**
   * Deletes state that another instance of the revision left, as on a cluster that has since been
   * replaced. Kafka Streams would take it for restored, since the new changelog is empty.
   */
  void claim(String applicationId, Revision revision) {
    Path marker = root.resolve(applicationId).resolve(MARKER);
    try {
      if (!Files.exists(marker) || !Files.readString(marker).equals(revision.instance())) {
        delete(applicationId);
        Files.createDirectories(marker.getParent());
        Files.writeString(marker, revision.instance());
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write to the state directory " + root, e);
    }
  }

  Optional<Path> directory(String applicationId) {
    return Optional.of(root.resolve(applicationId)).filter(Files::isDirectory);
  }

  void delete(String applicationId) {
    try {
      Utils.delete(root.resolve(applicationId).toFile());
    } catch (IOException e) {
      throw new UncheckedIOException("cannot delete " + root.resolve(applicationId), e);
    }
  }
}
