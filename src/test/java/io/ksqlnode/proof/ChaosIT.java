package io.ksqlnode.proof;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The short form of scripts/chaos. */
class ChaosIT {
  @Test
  void nothingIsLostOrRepeated(@TempDir Path directory) throws Exception {
    try (Chaos chaos = new Chaos(directory, 1, System.out)) {
      chaos.run(
          List.of(
              Fault.KILL,
              Fault.FREEZE,
              Fault.SCALE_DOWN,
              Fault.SCALE_UP,
              Fault.BROKER_RESTART,
              Fault.WIPE));
    }
  }
}
