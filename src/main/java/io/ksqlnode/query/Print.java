package io.ksqlnode.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.json.JsonWriter;
import io.ksqlnode.format.registry.SchemaRegistry;
import io.ksqlnode.query.Recogniser.Content;
import io.ksqlnode.query.output.Output;
import io.ksqlnode.query.output.Printer;
import io.ksqlnode.query.output.Style;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.tree.Request;
import io.ksqlnode.streams.Names;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;

/** Runs a PRINT. On a topic of dead letters, their own headers become columns. */
final class Print {
  private static final Field KEY = text("key");
  private static final Field VALUE = text("value");
  private static final Field HEADERS = text("headers");
  private static final List<Field> COLUMNS =
      List.of(
          new Field("partition", SqlType.INTEGER),
          new Field("offset", SqlType.BIGINT),
          new Field("timestamp", SqlType.TIMESTAMP),
          text("key_format"),
          KEY,
          text("value_format"),
          VALUE,
          HEADERS);
  private static final List<Field> LETTER_COLUMNS =
      List.of(text("query"), text("reason"), text("source"), text("error"));

  private final Request.Print request;
  private final Output output;
  private final Recogniser recogniser;
  private final boolean letters;
  private final boolean quotes;
  private final Printer printer;
  private final Row row;
  private final JsonWriter quoter = new JsonWriter(List.of(VALUE), false, 0);
  private long seen;
  private long remaining;

  Print(Request.Print request, SchemaRegistry registry, Output output) {
    this.request = request;
    this.output = output;
    recogniser = new Recogniser(registry, output);
    letters = Names.isDeadLetterTopic(request.topic());
    quotes = output.style() == Style.JSON;
    List<Field> columns = new ArrayList<>(COLUMNS);
    columns.addAll(letters ? LETTER_COLUMNS : List.of());
    printer = output.printer(columns, 0, Set.of(KEY, VALUE, HEADERS));
    row = new Row(columns.size());
    remaining = request.limit() == null ? Long.MAX_VALUE : request.limit();
  }

  void run(Settings settings, TopicState topic, boolean follows) {
    long[] clocks = new long[topic.partitionCount()];
    try (Feed feed = new Feed(settings, follows, output)) {
      feed.start(topic.partitions(), same -> !request.fromBeginning());
      while (remaining > 0) {
        Optional<Feed.Batch> batch = feed.next(from -> clocks[from.partition()]);
        if (batch.isPresent()) {
          for (ConsumerRecord<byte[], byte[]> record : batch.get().records()) {
            clocks[record.partition()] = record.timestamp();
            sample(record);
          }
        } else if (follows) {
          printer.flush();
          feed.await();
        } else {
          break;
        }
      }
    }
    printer.finish();
  }

  private void sample(ConsumerRecord<byte[], byte[]> record) {
    if (remaining == 0 || seen++ % request.interval() != 0) {
      return;
    }
    Headers headers = record.headers();
    byte[] key = record.key();
    byte[] value = record.value();
    row.setInt(0, record.partition());
    row.setLong(1, record.offset());
    row.setLong(2, record.timestamp());
    set(COLUMNS.indexOf(KEY), key == null ? null : recogniser.key(key, headers));
    set(COLUMNS.indexOf(VALUE), value == null ? null : recogniser.read(value, Part.VALUE, headers));
    row.setObject(COLUMNS.size() - 1, headers(headers));
    if (letters) {
      Text topic = ours(headers, "topic");
      String source = topic + "-" + ours(headers, "partition") + "@" + ours(headers, "offset");
      Row letter =
          Row.of(
              ours(headers, "query"),
              ours(headers, "reason"),
              topic == null ? null : Text.of(source),
              ours(headers, "error"));
      row.setFrom(COLUMNS.size(), letter, 0, letter.width());
    }
    printer.print(row);
    remaining--;
  }

  /** Sets a column, and the one before it to its format. */
  private void set(int column, @Nullable Content content) {
    if (content == null) {
      row.setNull(column - 1, column + 1);
      return;
    }
    Text text = content.text();
    if (quotes && !content.json()) {
      byte[] quoted = Objects.requireNonNull(quoter.write(Row.of(text)));
      text = new Text(quoted, 0, quoted.length);
    }
    row.setObject(column - 1, Text.of(content.format()));
    row.setObject(column, text);
  }

  /** A list, since a name may stand twice. */
  private Text headers(Headers headers) {
    StringJoiner list = new StringJoiner(",", "[", "]");
    for (Header header : headers) {
      if (!(letters && header.key().startsWith(Names.HEADER_PREFIX))) {
        byte[] bytes = header.value();
        String value =
            bytes == null ? null : Recogniser.byAppearance(bytes.clone()).text().toString();
        list.add(JsonNodeFactory.instance.objectNode().put(header.key(), value).toString());
      }
    }
    return Text.of(list.toString());
  }

  private static @Nullable Text ours(Headers headers, String name) {
    Header header = headers.lastHeader(Names.HEADER_PREFIX + name);
    return header == null || header.value() == null
        ? null
        : Text.of(new String(header.value(), UTF_8));
  }

  private static Field text(String name) {
    return new Field(name, SqlType.STRING);
  }
}
