package io.ksqlnode.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalKafkaIT {
  @Test
  void keepsItsTopicsOverARestart(@TempDir Path directory) {
    try (LocalKafka broker = LocalKafka.start(directory, 0, Map.of())) {
      TestKafka kafka = new TestKafka(broker.bootstrapServers());
      kafka.createTopic("kept", 2);
      kafka.send("kept", "key", "value");
      kafka.closeClients();
    }
    try (LocalKafka broker = LocalKafka.start(directory, 0, Map.of())) {
      TestKafka kafka = new TestKafka(broker.bootstrapServers());
      assertThat(kafka.table("kept")).containsExactly(Map.entry("key", "value"));
      kafka.closeClients();
    }
  }
}
