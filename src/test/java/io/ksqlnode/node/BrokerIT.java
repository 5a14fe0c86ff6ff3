package io.ksqlnode.node;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ksqlnode.local.LocalKafka;
import io.ksqlnode.local.Ports;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.DiagnosticException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrokerIT {
  @Test
  void aControllersPortIsAnInvalidSetting(@TempDir Path directory) {
    String controller = LocalKafka.HOST + ":" + Ports.reserve();
    Map<String, String> listener =
        Map.of(
            "listeners",
            "SECOND://" + controller,
            "controller.listener.names",
            "CONTROLLER,SECOND");
    Settings settings = Settings.defaults().with(Map.of("bootstrap.servers", controller));
    LocalKafka kafka = LocalKafka.start(directory, 0, listener);
    try (kafka) {
      assertThatThrownBy(() -> Broker.await(settings))
          .isInstanceOf(DiagnosticException.class)
          .hasMessageContainingAll(
              "controller, and not a broker", controller, "advertised.listeners");
    }
  }
}
