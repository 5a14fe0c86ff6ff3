package io.ksqlnode.local;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/** A KRaft broker and its controller in this process, on loopback. */
public final class LocalKafka implements AutoCloseable {
  /** The only address that it listens on. */
  public static final String HOST = "127.0.0.1";

  private static final String CONTROLLER = "CONTROLLER";
  private static final int NODE_ID = 1;

  private final KafkaRaftServer server;
  private final int port;

  private LocalKafka(KafkaRaftServer server, int port) {
    this.server = server;
    this.port = port;
  }

  /**
   * Starts a broker, on the data in {@code directory} if it has run there before.
   *
   * @param port 0 for any free one
   * @param overrides broker settings. Any {@code listeners} are added to the plain one
   */
  public static LocalKafka start(Path directory, int port, Map<String, String> overrides) {
    int brokerPort = freePort(port);
    // Neither is bound yet, so the kernel may offer the broker's port again.
    int controllerPort =
        IntStream.generate(() -> freePort(0)).filter(p -> p != brokerPort).findAny().orElseThrow();
    Map<String, String> config = config(directory, brokerPort, controllerPort);
    overrides.forEach(
        (key, value) ->
            config.merge(
                key, value, (old, given) -> key.equals("listeners") ? old + "," + given : given));
    if (!Files.exists(directory.resolve("meta.properties"))) {
      format(directory);
    }
    KafkaRaftServer server = new KafkaRaftServer(new KafkaConfig(config, false), Time.SYSTEM);
    server.startup();
    return new LocalKafka(server, brokerPort);
  }

  /** This port of the loopback address if it is free; for 0, any that is. */
  public static int freePort(int port) {
    try (ServerSocket probe = new ServerSocket()) {
      probe.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
      return probe.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException("the local Kafka cannot listen on " + HOST + ":" + port, e);
    }
  }

  public String bootstrapServers() {
    return HOST + ":" + port;
  }

  public int port() {
    return port;
  }

  @Override
  public void close() {
    server.shutdown();
    server.awaitShutdown();
  }

  private static Map<String, String> config(Path directory, int port, int controllerPort) {
    Map<String, String> config = new HashMap<>();
    String controller = HOST + ":" + controllerPort;
    config.put("process.roles", "broker,controller");
    config.put("node.id", Integer.toString(NODE_ID));
    config.put("listeners", "PLAINTEXT://" + HOST + ":" + port + ",CONTROLLER://" + controller);
    config.put("controller.listener.names", CONTROLLER);
    config.put("controller.quorum.voters", NODE_ID + "@" + controller);
    config.put("log.dirs", directory.toAbsolutePath().toString());
    for (String topic : List.of("offsets.topic", "transaction.state.log")) {
      config.put(topic + ".replication.factor", "1");
      config.put(topic + ".num.partitions", "1");
    }
    config.put("transaction.state.log.min.isr", "1");
    config.put("group.initial.rebalance.delay.ms", "0");
    // Sample data is often dated years back, and would be deleted at once.
    config.put("log.retention.ms", "-1");
    // With one broker there is nobody to hand partitions to, and little need for threads or
    // buffers.
    config.put("controlled.shutdown.enable", "false");
    config.put("broker.heartbeat.interval.ms", "500");
    config.put("num.network.threads", "2");
    config.put("num.io.threads", "4");
    config.put("background.threads", "2");
    config.put("log.cleaner.dedupe.buffer.size", Integer.toString(8 << 20));
    return config;
  }

  private static void format(Path directory) {
    String path = directory.toAbsolutePath().toString();
    try {
      new Formatter()
          .setPrintStream(new PrintStream(OutputStream.nullOutputStream()))
          .setNodeId(NODE_ID)
          .setClusterId(Uuid.randomUuid().toString())
          .setDirectories(List.of(path))
          .setMetadataLogDirectory(path)
          .setControllerListenerName(CONTROLLER)
          .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
          .run();
    } catch (Exception e) {
      throw new KafkaException("the local Kafka cannot keep its data in " + path, e);
    }
  }
}
