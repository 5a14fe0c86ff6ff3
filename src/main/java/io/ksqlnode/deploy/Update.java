package io.ksqlnode.deploy;

import io.ksqlnode.deploy.cluster.Lock;
import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.deploy.record.Item;
import io.ksqlnode.deploy.record.Revision;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;

/** What one transaction writes: items of the record, rows, and the offsets of groups. */
final class Update {
  private final Site site;
  private final DeploymentRecord before;
  private final List<ProducerRecord<byte[], byte[]>> records = new ArrayList<>();
  private final Map<String, Map<TopicPartition, Long>> offsets = new HashMap<>();
  private boolean changesRecord;

  Update(Site site, DeploymentRecord before) {
    this.site = site;
    this.before = before;
  }

  /** Records a revision, unless it is recorded so already, and moves its group. */
  void put(Revision revision, Map<TopicPartition, Long> moves) {
    if (!before.revisions(revision.query()).contains(revision)) {
      add(Item.of(revision));
    }
    if (!moves.isEmpty()) {
      offsets.put(site.group(revision), moves);
    }
  }

  void put(String marker, TopicState topic, ProducerRecord<byte[], byte[]> row) {
    records.add(row);
    add(Item.ofRow(marker, topic.id()));
  }

  boolean isEmpty() {
    return records.isEmpty() && offsets.isEmpty();
  }

  /** Commits, and returns once the record shows it. */
  void commit(Lock lock) {
    if (!isEmpty()) {
      lock.commit(records, offsets);
    }
    if (changesRecord) {
      site.recordTopic().awaitChange(before);
    }
  }

  private void add(Item item) {
    records.add(site.recordTopic().encode(item));
    changesRecord = true;
  }
}
