package io.ksqlnode.streams.kafka;

import io.ksqlnode.streams.Dataflow;
import io.ksqlnode.streams.flow.Stage;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.common.TopicPartition;

/** What the consumers of one run of an application share. */
final class Run {
  final Dataflow dataflow;
  final Controls controls;
  final Duration quietPoll;
  final Set<String> sources = new HashSet<>();
  final Set<String> beatingTopics = new HashSet<>();
  final AtomicLong lastBusy = new AtomicLong();

  /** Why a partition's records are held back. */
  final Map<TopicPartition, String> outages = new ConcurrentHashMap<>();

  Run(Dataflow dataflow, Controls controls, Duration quietPoll) {
    this.quietPoll = quietPoll;
    this.dataflow = dataflow;
    this.controls = controls;
    List<Stage> stages = dataflow.stages();
    stages.stream()
        .flatMap(stage -> stage.inputs().stream())
        .filter(input -> input.exchange() == null)
        .forEach(input -> sources.add(input.topic()));
    if (stages.stream().anyMatch(Stage::sendsProgress)) {
      beatingTopics.addAll(sources);
    }
  }
}
