package io.ksqlnode.streams.kafka;

import io.ksqlnode.streams.Dataflow;
import io.ksqlnode.streams.flow.Stage;
import java.util.List;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.internals.InternalTopicProperties;

/** A dataflow as a topology: for each stage, its sources, one processor and its stores. */
final class QueryTopology extends Topology {
  QueryTopology(Dataflow dataflow, MemoryBudget memory) {
    List<Stage> stages = dataflow.stages();
    for (int i = 0; i < stages.size(); i++) {
      Stage stage = stages.get(i);
      String name = "stage-" + i;
      String hook = name + "-flush";
      String[] sources = stage.inputs().stream().map(this::addInput).toArray(String[]::new);
      addProcessor(name, () -> new StageProcessor(dataflow, stage, hook, memory), sources);
      addStateStore(new PlainStoreBuilder<>(hook, false, FlushHook::new), name);
      for (String store : stage.stores()) {
        addStateStore(new PlainStoreBuilder<>(store, true, LocalStore::new), name);
      }
    }
  }

  /** A source never resets its offsets: a deploy seeds them, and their loss must stop the query. */
  private String addInput(Stage.Input input) {
    String name = "read-" + input.topic();
    if (input.exchange() == null) {
      addSource(org.apache.kafka.streams.AutoOffsetReset.none(), name, input.topic());
    } else {
      // Streams puts the application's id before the name of an internal topic.
      String topic = input.exchange() + "-repartition";
      internalTopologyBuilder.addInternalTopic(
          topic, new InternalTopicProperties(input.partitions()));
      addSource(org.apache.kafka.streams.AutoOffsetReset.earliest(), name, topic);
    }
    return name;
  }
}
