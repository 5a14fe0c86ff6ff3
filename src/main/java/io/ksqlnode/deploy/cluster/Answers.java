package io.ksqlnode.deploy.cluster;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.TopicAuthorizationException;

/** Waits for Kafka's futures, and throws their failures as they are. */
final class Answers {
  private Answers() {}

  static <T> T await(Future<T> future) {
    try {
      return future.get();
    } catch (InterruptedException e) {
      throw new InterruptException(e);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof KafkaException cause ? cause : new KafkaException(e.getCause());
    }
  }

  /** The answer about one thing. A broker that refuses a topic does not say which, so this does. */
  static <T> T awaitFor(Object name, Future<T> future) {
    try {
      return await(future);
    } catch (TopicAuthorizationException e) {
      throw new TopicAuthorizationException(Set.of(name.toString()));
    }
  }

  /** The answers, without those that failed in this way. */
  static <K, T> Map<K, T> awaitEach(
      Map<K, KafkaFuture<T>> futures, Class<? extends KafkaException> tolerated) {
    Map<K, T> answers = new HashMap<>();
    for (Map.Entry<K, KafkaFuture<T>> future : futures.entrySet()) {
      try {
        answers.put(future.getKey(), awaitFor(future.getKey(), future.getValue()));
      } catch (KafkaException e) {
        if (!tolerated.isInstance(e)) {
          throw e;
        }
      }
    }
    return answers;
  }
}
