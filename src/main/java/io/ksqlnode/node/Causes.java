package io.ksqlnode.node;

import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.streams.Names;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.ClusterAuthorizationException;
import org.apache.kafka.common.errors.GroupAuthorizationException;
import org.apache.kafka.common.errors.SslAuthenticationException;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.apache.kafka.common.errors.TransactionalIdAuthorizationException;
import org.apache.kafka.streams.errors.StreamsException;
import org.jspecify.annotations.Nullable;

/** Says in one line why something failed. */
public final class Causes {
  private static final int MAX_DEPTH = 20;
  private static final int MAX_LENGTH = 500;
  private static final String ANY_PREFIX = "ksql-node-<service>-";

  private Causes() {}

  /** The line without the secrets of these settings. */
  public static String describe(Throwable failure, Settings settings) {
    String prefix = Names.prefix(settings.get(Keys.SERVICE_ID));
    return settings.secrets().redact(describe(failure)).replace(ANY_PREFIX, prefix);
  }

  /** The line as it is, where no secret can be in play. */
  public static String describe(Throwable failure) {
    List<Throwable> chain = chain(failure);
    Throwable root = chain.get(chain.size() - 1);
    for (Throwable cause : chain) {
      String refusal = refusal(cause, root);
      if (refusal != null) {
        return refusal;
      }
    }
    Throwable first = chain.stream().filter(cause -> !isWrapper(cause)).findFirst().orElse(root);
    String outer = message(first);
    return outer.contains(message(root)) ? outer : outer + ": " + message(root);
  }

  /** Whether the failure, or what led to it, is of this kind. */
  static boolean includes(Throwable failure, Class<? extends Throwable> kind) {
    return chain(failure).stream().anyMatch(kind::isInstance);
  }

  private static List<Throwable> chain(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(MAX_DEPTH).toList();
  }

  private static boolean isWrapper(Throwable cause) {
    return cause instanceof ExecutionException
        || cause instanceof CompletionException
        || cause instanceof StreamsException;
  }

  private static @Nullable String refusal(Throwable cause, Throwable root) {
    if (cause instanceof SslAuthenticationException) {
      return "the TLS handshake with the broker failed (" + message(root) + "): check ssl.*";
    }
    if (cause instanceof AuthenticationException) {
      return "the broker refused this user or password (%s): check sasl.jaas.config"
          .formatted(message(cause));
    }
    if (cause instanceof TopicAuthorizationException topic
        && !topic.unauthorizedTopics().isEmpty()) {
      return "an ACL is missing for the topic "
          + String.join(", ", topic.unauthorizedTopics())
          + " (docs/security.md lists what it needs)";
    }
    if (cause instanceof GroupAuthorizationException group && group.groupId() != null) {
      return "an ACL is missing: READ on the group " + group.groupId();
    }
    if (cause instanceof TransactionalIdAuthorizationException) {
      return "an ACL is missing: WRITE on the transactional ids that start with " + ANY_PREFIX;
    }
    if (cause instanceof ClusterAuthorizationException) {
      return "an ACL is missing on the cluster: " + message(cause);
    }
    return null;
  }

  private static String message(Throwable cause) {
    // The message of these is only the path.
    if (cause instanceof NoSuchFileException) {
      return "there is no file " + cause.getMessage();
    }
    if (cause instanceof AccessDeniedException) {
      return "permission is denied for " + cause.getMessage();
    }
    String text = Objects.requireNonNullElse(cause.getMessage(), "").strip();
    String line = text.lines().findFirst().orElse(cause.getClass().getSimpleName());
    return line.length() > MAX_LENGTH ? line.substring(0, MAX_LENGTH) + "…" : line;
  }
}
