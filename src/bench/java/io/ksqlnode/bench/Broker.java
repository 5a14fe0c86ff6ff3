package io.ksqlnode.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * The stock broker, plus one thread that publishes how many input bytes it has served. That is how
 * the judge sees any engine's first progress without asking the engine. Arguments: PROPERTIES
 * COUNTER_FILE SCHEMAS REGISTRY_PORT.
 */
public final class Broker {
  public static void main(String[] args) throws Exception {
    MappedByteBuffer counter = counter(Path.of(args[1]));
    String meter = "kafka.server:type=BrokerTopicMetrics,name=BytesOutPerSec,topic=";
    List<ObjectName> meters =
        List.of(new ObjectName(meter + "clicks"), new ObjectName(meter + "users"));
    Executors.newSingleThreadScheduledExecutor()
        .scheduleWithFixedDelay(
            () -> counter.putLong(0, meters.stream().mapToLong(Broker::count).sum()),
            0,
            20,
            TimeUnit.MILLISECONDS);
    Schemas.serve(Path.of(args[2]), Integer.parseInt(args[3]));
    kafka.Kafka.main(new String[] {args[0]});
  }

  static MappedByteBuffer counter(Path file) throws IOException {
    try (FileChannel channel =
        FileChannel.open(
            file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      return channel.map(FileChannel.MapMode.READ_WRITE, 0, Long.BYTES);
    }
  }

  private static long count(ObjectName meter) {
    try {
      return (Long) ManagementFactory.getPlatformMBeanServer().getAttribute(meter, "Count");
    } catch (JMException notFetchedYet) {
      return 0;
    }
  }
}
