import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Prints the alerts so far, as a plain Kafka consumer that knows nothing of ksql-node. */
public final class Alerts {
  private static final String TOPIC = "atm.alerts";
  private static final ObjectMapper JSON = new ObjectMapper();

  private Alerts() {}

  public static void main(String[] args) throws IOException {
    // Without read_committed, an alert of an aborted transaction would be printed twice.
    Map<String, Object> config =
        Map.of("bootstrap.servers", args[0], "isolation.level", "read_committed");
    try (var consumer =
        new KafkaConsumer<>(config, new StringDeserializer(), new StringDeserializer())) {
      List<TopicPartition> partitions =
          consumer.partitionsFor(TOPIC).stream()
              .map(each -> new TopicPartition(TOPIC, each.partition()))
              .toList();
      consumer.assign(partitions);
      consumer.seekToBeginning(partitions);
      Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
      while (partitions.stream().anyMatch(each -> consumer.position(each) < ends.get(each))) {
        for (ConsumerRecord<String, String> record : consumer.poll(Duration.ofMillis(200))) {
          print(record.key(), JSON.readTree(record.value()));
        }
      }
    }
  }

  private static void print(String account, JsonNode alert) {
    System.out.printf(
        "ALERT for %s on account %s: %s, then %s, %d km away, after %d seconds%n",
        alert.get("HOLDER").asText("an unknown holder"),
        account,
        alert.get("FROM_ATM").asText(),
        alert.get("TO_ATM").asText(),
        alert.get("KM").asLong(),
        alert.get("SECONDS").asLong());
  }
}
