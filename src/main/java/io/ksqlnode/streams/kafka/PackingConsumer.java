package io.ksqlnode.streams.kafka;

import io.ksqlnode.format.UnavailableException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** The main consumer of a stream thread. It hands Streams batches, whose schemas it has fetched. */
final class PackingConsumer extends KafkaConsumer<byte[], byte[]> {
  private static final Duration REGISTRY_BACK_OFF = Duration.ofMillis(500);

  private final Run run;
  private final Rhythm rhythm;
  private final Packer packer;
  private final Portion portion = new Portion();

  /** Partitions that Streams has resumed, and that stay paused since sources are. */
  private final Set<TopicPartition> held = new HashSet<>();

  private boolean newlyAssigned;
  private boolean everAssigned;

  PackingConsumer(Map<String, Object> config, Run run) {
    super(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    this.run = run;
    rhythm = new Rhythm(run.lastBusy, run.quietPoll, run.dataflow.output().table());
    packer = new Packer(this, rhythm, run.beatingTopics);
  }

  @Override
  public ConsumerRecords<byte[], byte[]> poll(Duration timeout) {
    portion.finished(System.currentTimeMillis());
    Set<TopicPartition> waiting = new HashSet<>(paused());
    if (!held.containsAll(waiting)) {
      rhythm.busy(System.currentTimeMillis()); // A restored task needs heartbeats.
      rhythm.stir(System.currentTimeMillis());
    }
    if (!everAssigned) {
      // New partitions start paused, so the poll that brings them would wait out its timeout.
      rhythm.stir(System.currentTimeMillis());
    }
    Duration asked = packer.hasWork() ? Duration.ZERO : timeout;
    ConsumerRecords<byte[], byte[]> polled =
        super.poll(rhythm.pollTimeout(asked, System.currentTimeMillis()));
    if (newlyAssigned) {
      run.controls.afterAssignment().run();
      newlyAssigned = false;
    }
    long now = System.currentTimeMillis();
    if (polled.partitions().stream()
        .anyMatch(partition -> run.sources.contains(partition.topic()))) {
      rhythm.busy(now);
    }
    Set<TopicPartition> running = new HashSet<>(assignment());
    held.retainAll(running);
    running.removeAll(paused());
    running.addAll(held);
    running.addAll(polled.partitions());
    return packer.pack(portion.take(withSchemas(polled), this::seek, now), running, held, now);
  }

  /** In an outage of the registry, goes back to the poll's start and brings nothing. */
  private ConsumerRecords<byte[], byte[]> withSchemas(ConsumerRecords<byte[], byte[]> polled) {
    if (polled.isEmpty()) {
      return polled;
    }
    try {
      polled.partitions().forEach(p -> run.dataflow.prefetch(p.topic(), polled.records(p)));
      polled.partitions().forEach(run.outages::remove);
      return polled;
    } catch (UnavailableException outage) {
      polled.partitions().forEach(p -> run.outages.put(p, String.valueOf(outage.getMessage())));
      polled.partitions().forEach(p -> seek(p, Packer.offsetOf(polled.records(p).get(0))));
      LockSupport.parkNanos(REGISTRY_BACK_OFF.toNanos());
      return ConsumerRecords.empty();
    }
  }

  /** Streams pauses the partitions of a task until it is restored, and again when it revives it. */
  @Override
  public void pause(Collection<TopicPartition> partitions) {
    super.pause(partitions);
    partitions.forEach(held::remove);
    packer.forget(partitions);
  }

  @Override
  public void resume(Collection<TopicPartition> partitions) {
    Set<String> paused = run.controls.pausedSources();
    partitions.stream().filter(partition -> paused.contains(partition.topic())).forEach(held::add);
    super.resume(partitions.stream().filter(partition -> !held.contains(partition)).toList());
  }

  @Override
  public void subscribe(Collection<String> topics, ConsumerRebalanceListener streams) {
    super.subscribe(
        topics,
        new ConsumerRebalanceListener() {
          @Override
          public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
            streams.onPartitionsAssigned(partitions);
            newlyAssigned = true;
            everAssigned = true;
            // A task that has moved knows nothing of its senders until their next heartbeat.
            rhythm.busy(System.currentTimeMillis());
            rhythm.stir(System.currentTimeMillis());
          }

          @Override
          public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
            partitions.forEach(run.outages::remove);
            streams.onPartitionsRevoked(partitions);
          }

          @Override
          public void onPartitionsLost(Collection<TopicPartition> partitions) {
            partitions.forEach(run.outages::remove);
            streams.onPartitionsLost(partitions);
          }
        });
  }
}
