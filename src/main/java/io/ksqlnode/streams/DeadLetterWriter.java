package io.ksqlnode.streams;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.format.json.JsonWriter;
import io.ksqlnode.plan.Query;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.streams.flow.DeadLetters;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.Host;
import io.ksqlnode.streams.flow.Reason;
import io.ksqlnode.streams.row.TopicFacts;
import io.ksqlnode.type.Field;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes the dead letters of a query to its service's topic, in the transaction of their task. */
final class DeadLetterWriter implements DeadLetters.Factory {
  private static final Logger LOG = LoggerFactory.getLogger(DeadLetterWriter.class);
  private static final int MAX_ERROR_LENGTH = 1000;

  private final String queryId;
  private final List<String> sourceTopics;
  private final boolean fail;
  private final String topic;
  private final TopicFacts facts;
  private final QueryCounters counters;

  DeadLetterWriter(Query query, List<String> sourceTopics, Environment environment) {
    queryId = query.id();
    this.sourceTopics = sourceTopics;
    fail = query.settings().get(Keys.FAIL_ON_BAD_RECORD);
    topic = Names.deadLetterTopic(environment.service());
    facts = environment.topics().apply(topic);
    counters = environment.counters();
  }

  @Override
  public DeadLetters open(Host host, List<Field> columns) {
    JsonWriter json = new JsonWriter(columns, true, 0);
    return (reason, event, error) -> {
      if (!event.replayed) {
        String brief = error.substring(0, Math.min(error.length(), MAX_ERROR_LENGTH));
        announce(reason, event, brief);
        host.send(letter(event, json, headers(reason, event, brief)));
      }
    };
  }

  private void announce(Reason reason, Event event, String error) {
    boolean log = counters.count(reason, error);
    if (log || fail) {
      String place = event.place(sourceTopics);
      if (fail) {
        throw new BadRecordException(place + " is a bad record (" + reason + "): " + error);
      }
      long count = counters.deadLetters(reason);
      LOG.warn(
          "{}: {} went to {} ({}, {} so far): {}", queryId, place, topic, reason, count, error);
    }
  }

  private List<Header> headers(Reason reason, Event event, String error) {
    List<Header> headers = new ArrayList<>();
    headers.add(header("query", queryId));
    headers.add(header("reason", reason));
    if (event.source != Event.NO_SOURCE) {
      headers.add(header("topic", sourceTopics.get(event.source)));
      headers.add(header("partition", event.partition));
      headers.add(header("offset", event.offset));
    }
    headers.add(header("error", error));
    return headers;
  }

  private ProducerRecord<byte[], byte[]> letter(Event event, JsonWriter json, List<Header> ours) {
    ConsumerRecord<byte[], byte[]> record = event.record;
    byte[] key = record == null ? null : record.key();
    byte[] value = record == null ? json.write(event.row) : record.value();
    List<Header> headers = new ArrayList<>();
    if (record != null) {
      record.headers().forEach(headers::add);
    }
    headers.addAll(ours);
    long bytes = length(key) + length(value);
    for (Header header : headers) {
      bytes += TopicFacts.bytesOf(header);
    }
    return facts.fits(bytes)
        ? new ProducerRecord<>(topic, null, null, key, value, headers)
        : new ProducerRecord<>(topic, null, null, null, null, ours);
  }

  private static Header header(String name, Object value) {
    return new RecordHeader(Names.HEADER_PREFIX + name, value.toString().getBytes(UTF_8));
  }

  private static long length(byte @Nullable [] bytes) {
    return bytes == null ? 0 : bytes.length;
  }
}
