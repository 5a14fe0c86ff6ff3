package io.ksqlnode.streams.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

class PortionTest {
  private static final TopicPartition LONG = new TopicPartition("t", 0);
  private static final TopicPartition SHORT = new TopicPartition("t", 1);

  private final Portion portion = new Portion();
  private final Map<TopicPartition, OffsetAndMetadata> sought = new HashMap<>();
  private long now;

  @Test
  void whatIsCutOffIsNeitherCommittedNorSkipped() {
    var taken = portion.take(poll(Map.of(LONG, 900, SHORT, 7)), sought::put, now);

    assertThat(taken.records(LONG)).hasSize(50).last().returns(49L, ConsumerRecord::offset);
    assertThat(taken.records(SHORT)).hasSize(7);
    assertThat(taken.nextOffsets())
        .isEqualTo(Map.of(LONG, new OffsetAndMetadata(50), SHORT, new OffsetAndMetadata(7)));
    assertThat(sought).isEqualTo(Map.of(LONG, new OffsetAndMetadata(50)));
  }

  @Test
  void aSlowQueryTakesTwoSecondsOfWorkAndAtLeastOneRecord() {
    assertThat(work(4_000, 100)).isEqualTo(100);
    assertThat(work(4_000, 5_000)).isEqualTo(20);
    assertThat(work(4_000, 0)).isEqualTo(1);
    assertThat(work(4_000, 0)).isEqualTo(2_000);
    assertThat(work(4_000, 0)).isEqualTo(4_000);
  }

  @Test
  void aLoneRecordAndItsCommitShrinkNothing() {
    work(4_000, 0);
    work(1, 80);
    assertThat(work(4_000, 0)).isEqualTo(4_000);
  }

  private int work(int polled, long millisEach) {
    int taken = portion.take(poll(Map.of(LONG, polled)), sought::put, now).count();
    now += taken * millisEach;
    portion.finished(now);
    return taken;
  }

  private static ConsumerRecords<byte[], byte[]> poll(Map<TopicPartition, Integer> counts) {
    Map<TopicPartition, List<ConsumerRecord<byte[], byte[]>>> records = new HashMap<>();
    Map<TopicPartition, OffsetAndMetadata> next = new HashMap<>();
    counts.forEach(
        (partition, count) -> {
          next.put(partition, new OffsetAndMetadata(count));
          records.put(
              partition,
              IntStream.range(0, count)
                  .mapToObj(
                      i ->
                          new ConsumerRecord<byte[], byte[]>(
                              "t", partition.partition(), i, null, null))
                  .toList());
        });
    return new ConsumerRecords<>(records, next);
  }
}
