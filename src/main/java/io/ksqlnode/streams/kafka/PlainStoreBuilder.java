package io.ksqlnode.streams.kafka;

import java.util.Map;
import java.util.function.Function;
import org.apache.kafka.streams.processor.StateStore;
import org.apache.kafka.streams.state.StoreBuilder;

/** Builds stores of ours, around which Streams puts no layers, whatever it is asked. */
record PlainStoreBuilder<S extends StateStore>(
    String name, boolean loggingEnabled, Function<String, S> constructor)
    implements StoreBuilder<S> {
  @Override
  public S build() {
    return constructor.apply(name);
  }

  @Override
  public StoreBuilder<S> withCachingEnabled() {
    return this;
  }

  @Override
  public StoreBuilder<S> withCachingDisabled() {
    return this;
  }

  @Override
  public StoreBuilder<S> withLoggingEnabled(Map<String, String> config) {
    return this;
  }

  @Override
  public StoreBuilder<S> withLoggingDisabled() {
    return this;
  }

  @Override
  public Map<String, String> logConfig() {
    return Map.of();
  }
}
