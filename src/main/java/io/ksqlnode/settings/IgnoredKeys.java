package io.ksqlnode.settings;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Keys that a ksqlDB user's files may hold, and that have no effect here. */
final class IgnoredKeys {
  /** How the names of ksqlDB's settings for its servers, REST API and feature flags begin. */
  private static final List<String> KSQLDB =
      words(
          """
          access.control. authentication. confluent. host.name metric.reporters. metrics.jmx.
          port query.stream.disconnect.check response. rest. ssl.client.auth ssl.keystore.reload
          ssl.keystore.watch websocket. log4j. idle.timeout.ms compression.enable debug
          ksql.access. ksql.active.persistent. ksql.advertised. ksql.any.key. ksql.assert.
          ksql.authentication. ksql.authorization. ksql.cast. ksql.command. ksql.config.
          ksql.connect.error. ksql.connect.request.headers. ksql.connect.server.
          ksql.connect.worker. ksql.create.or.replace. ksql.deployment. ksql.endpoint.
          ksql.error.classifier. ksql.fail.on.production. ksql.fetch.remote. ksql.headers. ksql.healthcheck.
          ksql.heartbeat. ksql.hidden. ksql.idle. ksql.insert.into. ksql.internal.listener
          ksql.internal.http2. ksql.internal.metrics. ksql.internal.ssl. ksql.internal.topic.min.
          ksql.json_sr. ksql.key.format. ksql.lag. ksql.lambdas. ksql.local.commands. ksql.logging.
          ksql.max.push. ksql.metastore. ksql.metrics. ksql.multicol. ksql.named. ksql.nested.
          ksql.new.query. ksql.persistence.default.format.legacy ksql.persistent. ksql.plugins.
          ksql.properties. ksql.proxy. ksql.pull. ksql.query. ksql.readonly. ksql.resource.
          ksql.rowpartition. ksql.runtime. ksql.security. ksql.server. ksql.shared. ksql.sink.window.
          ksql.source.table. ksql.ssl. ksql.statestore. ksql.suppress. ksql.timestamp. ksql.transient.
          ksql.udf. ksql.udfs. ksql.variable. ksql.verticle. ksql.websocket. ksql.windowed.
          ksql.worker. ksql.client. ksql.schema.registry.subject. ksql.schema.registry.auto.
          ksql.avro.maps. ksql.joins. __emit.interval.
          """);

  /** Kafka keys that ids, exactness and dead letters depend on. */
  private static final Set<String> OURS =
      Set.copyOf(
          words(
              """
              application.id application.server group.id group.protocol transactional.id
              enable.auto.commit default.key.serde default.value.serde default.timestamp.extractor
              key.serializer value.serializer key.deserializer value.deserializer
              default.deserialization.exception.handler deserialization.exception.handler
              default.production.exception.handler production.exception.handler
              processing.exception.handler topology.optimization
              """));

  private IgnoredKeys() {}

  /** Why this key and value have no effect, if so. */
  static Optional<String> reason(String key, String value) {
    if (OURS.contains(KafkaKeys.bare(key))) {
      return Optional.of("ksql-node sets it for each query");
    }
    if (value.strip().startsWith("io.confluent.")) {
      return Optional.of("it names one of Confluent's classes, and ksql-node has none");
    }
    String bare = KafkaKeys.bare(key);
    if (!KafkaKeys.isKnown(key) && KSQLDB.stream().anyMatch(bare::startsWith)) {
      return Optional.of("it is a ksqlDB setting with no meaning here");
    }
    return Optional.empty();
  }

  private static List<String> words(String text) {
    return List.of(text.strip().split("\\s+", -1));
  }
}
