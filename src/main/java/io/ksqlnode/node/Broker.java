package io.ksqlnode.node;

import io.ksqlnode.deploy.NotYetException;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Span;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.RetriableException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reaches the cluster, and says within seconds if it cannot be reached. */
public final class Broker {
  private static final Logger LOG = LoggerFactory.getLogger(Broker.class);
  private static final int ATTEMPTS = 3;
  private static final int PATIENCE_MS = 4_000;
  private static final int CALL_TIMEOUT_MS = 30_000;

  private Broker() {}

  /**
   * An admin client whose broker has answered.
   *
   * @throws NotYetException if no broker answers
   */
  static Admin connect(Settings settings) throws InterruptedException {
    Admin admin = create(settings);
    try {
      requireAnswer(admin, settings);
      return admin;
    } catch (RuntimeException | InterruptedException e) {
      admin.close(Duration.ZERO);
      throw e;
    }
  }

  /**
   * As {@link #connect}, for a command that would fail where a node tries again. On a busy machine
   * the first attempt can go on loading the client's classes.
   */
  public static Admin await(Settings settings) throws InterruptedException {
    for (int attempt = 1; attempt < ATTEMPTS; attempt++) {
      try {
        return connect(settings);
      } catch (NotYetException unreachable) {
        LOG.warn("{}. Trying again", unreachable.getMessage());
      }
    }
    return connect(settings);
  }

  static void requireAnswer(Admin admin, Settings settings) throws InterruptedException {
    try {
      admin.describeCluster(new DescribeClusterOptions().timeoutMs(PATIENCE_MS)).clusterId().get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof RetriableException) {
        throw unreachable(settings, "it does not answer, or expects another security.protocol");
      }
      String cause = Causes.describe(e, settings);
      if (cause.endsWith("does not support METADATA")) {
        String message =
            "bootstrap.servers names a Kafka controller, and not a broker: "
                + settings.get(Keys.BOOTSTRAP_SERVERS);
        throw Diagnostic.error("invalid-setting", message, Span.NONE)
            .withHint("give a port from a broker's advertised.listeners")
            .exception();
      }
      throw new KafkaException(cause, e);
    }
  }

  private static Admin create(Settings settings) {
    Map<String, Object> config = settings.admin();
    config.putIfAbsent(AdminClientConfig.CLIENT_ID_CONFIG, "ksql-node");
    config.putIfAbsent(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, CALL_TIMEOUT_MS);
    config.putIfAbsent(AdminClientConfig.METRIC_REPORTER_CLASSES_CONFIG, "");
    try {
      return Admin.create(config);
    } catch (KafkaException e) {
      String cause = Causes.describe(e, settings);
      // A broker's name may appear in DNS only after this node has started.
      if (cause.contains("No resolvable bootstrap urls")) {
        throw unreachable(settings, "the name does not resolve");
      }
      // The JAAS parser quotes the word where it stopped, which may be a part of the password.
      String shown = cause.contains("JAAS") ? "sasl.jaas.config is missing or malformed" : cause;
      throw Diagnostic.error("invalid-setting", "cannot set up a Kafka client: " + shown, Span.NONE)
          .withHint("check security.protocol, ssl.* and sasl.*")
          .exception();
    }
  }

  private static NotYetException unreachable(Settings settings, String why) {
    return new NotYetException(
        "cannot reach Kafka at " + settings.get(Keys.BOOTSTRAP_SERVERS) + ": " + why);
  }
}
