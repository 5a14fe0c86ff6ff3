package io.ksqlnode.streams.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.streams.flow.Store;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import java.util.TreeMap;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.processor.TaskId;
import org.apache.kafka.streams.processor.api.MockProcessorContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalStoreTest {
  private final Random random = new Random(11);
  @TempDir Path directory;

  @Test
  void readsAndScansMatchASortedMapThroughCommitsAndCrashes() {
    TreeMap<String, String> committed = new TreeMap<>();
    TreeMap<String, String> expected = new TreeMap<>();
    LocalStore store = open();
    for (int step = 0; step < 3000; step++) {
      String key = word();
      int action = random.nextInt(400);
      if (action == 0) {
        store.close();
        store = open();
        expected = new TreeMap<>(committed);
      } else if (action < 15) {
        store.commit(Map.of());
        committed = new TreeMap<>(expected);
      } else {
        String value = action < 150 ? null : word();
        store.put(key.getBytes(UTF_8), value == null ? null : value.getBytes(UTF_8));
        expected.compute(key, (k, old) -> value);
      }
      String from = word();
      String to = from + word();
      byte[] found = store.get(from.getBytes(UTF_8));
      assertThat(found == null ? null : new String(found, UTF_8)).isEqualTo(expected.get(from));
      assertThat(scan(store, from, to))
          .containsExactlyElementsOf(expected.subMap(from, to).entrySet());
    }
    store.close();
  }

  @Test
  void writesWhoseTransactionHasNotCommittedNeverReachTheDisk() {
    byte[] key = {1};
    Outcome outcome = new Outcome();
    LocalStore store = open();
    store.follow(outcome);
    store.put(key, new byte[] {1});
    outcome.sent();
    outcome.committed();
    store.commit(Map.of());

    store.put(key, new byte[] {2});
    outcome.sent();
    store.commit(Map.of());
    store.close();

    store = open();
    assertThat(store.get(key)).containsExactly(1);
    store.close();
  }

  private static List<Map.Entry<String, String>> scan(Store store, String from, String to) {
    List<Map.Entry<String, String>> seen = new ArrayList<>();
    store.scan(
        from.getBytes(UTF_8),
        to.getBytes(UTF_8),
        (key, value) -> seen.add(Map.entry(new String(key, UTF_8), new String(value, UTF_8))));
    return seen;
  }

  private String word() {
    return Integer.toString(random.nextInt(1 << (1 + random.nextInt(7))), 3);
  }

  private LocalStore open() {
    Properties config = new Properties();
    config.put(StreamsConfig.APPLICATION_ID_CONFIG, "test");
    config.put(StreamsConfig.BOOTSTRAP_SERVERS_CONFIG, "unused:1");
    config.put(StreamsConfig.TRANSACTIONAL_STATE_STORES_CONFIG, true);
    LocalStore store = new LocalStore("store");
    store.init(
        new MockProcessorContext<>(config, new TaskId(0, 0), directory.toFile())
            .getStateStoreContext(),
        store);
    return store;
  }
}
