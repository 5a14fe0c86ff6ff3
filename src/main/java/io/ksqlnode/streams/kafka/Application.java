package io.ksqlnode.streams.kafka;

import java.io.File;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.streams.CloseOptions;
import org.apache.kafka.streams.KafkaClientSupplier;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.jspecify.annotations.Nullable;

/**
 * One run of one query, as a Kafka Streams application. One that has failed is closed, not reused.
 */
public final class Application {
  private final KafkaStreams streams;
  private final Run run;
  private final File stateDirectory;
  private final Restoration restoration = new Restoration();
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

  /** What an application is doing. */
  public enum State {
    STARTING,
    REBALANCING,
    RESTORING,
    RUNNING,
    FAILED,
    STOPPED
  }

  Application(Topology topology, Properties config, Run run, Admin admin) {
    this.run = run;
    stateDirectory =
        new File(config.getProperty(StreamsConfig.STATE_DIR_CONFIG), run.dataflow.applicationId());
    streams = new KafkaStreams(topology, config, new Clients(run, admin));
    streams.setGlobalStateRestoreListener(restoration);
    streams.setUncaughtExceptionHandler(
        exception -> {
          failure.compareAndSet(null, exception);
          return StreamThreadExceptionResponse.SHUTDOWN_CLIENT;
        });
  }

  /**
   * Registers the sink's schemas, and starts the threads.
   *
   * @throws UnavailableException if the registry cannot answer, after which this may be tried again
   */
  public void start() {
    run.dataflow.prepareToWrite();
    streams.start();
  }

  public State state() {
    if (failure.get() != null) {
      return State.FAILED;
    }
    return switch (streams.state()) {
      case CREATED -> State.STARTING;
      case REBALANCING -> restoration.remaining() > 0 ? State.RESTORING : State.REBALANCING;
      case RUNNING -> State.RUNNING;
      case PENDING_ERROR, ERROR -> State.FAILED;
      case PENDING_SHUTDOWN, NOT_RUNNING -> State.STOPPED;
    };
  }

  public Optional<Throwable> failure() {
    return Optional.ofNullable(failure.get());
  }

  /** Why records are being held back, during an outage of the registry. */
  public Optional<String> waitingFor() {
    return run.outages.values().stream().findAny();
  }

  /** The changelogs' offsets that are still to be read into its stores. */
  public long restoreRemaining() {
    return restoration.remaining();
  }

  /** The size of its local state on disk. */
  public long stateBytes() {
    return sizeOf(stateDirectory);
  }

  /** Commits and leaves the group, so that others take over at once. Says if it ended in time. */
  public boolean close(Duration timeout) {
    return streams.close(
        CloseOptions.timeout(timeout)
            .withGroupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP));
  }

  /**
   * Files come and go meanwhile, which {@link File} takes as empty and {@code Files.walk} refuses.
   */
  private static long sizeOf(File file) {
    File[] children = file.listFiles();
    return children == null
        ? file.length()
        : Arrays.stream(children).mapToLong(Application::sizeOf).sum();
  }

  private record Clients(Run run, Admin admin) implements KafkaClientSupplier {
    @Override
    public Admin getAdmin(Map<String, Object> config) {
      return admin;
    }

    @Override
    public Producer<byte[], byte[]> getProducer(Map<String, Object> config) {
      return new UnpackingProducer(config);
    }

    @Override
    public Consumer<byte[], byte[]> getConsumer(Map<String, Object> config) {
      return new PackingConsumer(config, run);
    }

    @Override
    public Consumer<byte[], byte[]> getRestoreConsumer(Map<String, Object> config) {
      return new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    @Override
    public Consumer<byte[], byte[]> getGlobalConsumer(Map<String, Object> config) {
      return getRestoreConsumer(config);
    }
  }
}
