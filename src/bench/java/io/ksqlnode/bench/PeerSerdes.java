package io.ksqlnode.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import java.io.IOException;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.specific.SpecificDatumReader;
import org.apache.kafka.common.errors.SerializationException;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serdes;

/**
 * How the hand-written peer reads and writes: Jackson POJOs, and generated Avro and Protobuf
 * classes.
 */
final class PeerSerdes {
  private static final ObjectMapper MAPPER =
      new ObjectMapper()
          .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
  private static final SpecificDatumReader<AvroClick> AVRO =
      new SpecificDatumReader<>(AvroClick.class);

  /** A click. */
  public static final class Event {
    public long eventId, ts, bodyBytes;
    public int status;
    public double price;
    public String page, action, region, ip, agent, referrer;
    public Location location;

    Event with(long id, long time, int code, long bytes, double cost) {
      eventId = id;
      ts = time;
      status = code;
      bodyBytes = bytes;
      price = cost;
      return this;
    }

    Event with(Object path, Object verb, Object place, double lat, double lon) {
      page = path.toString();
      action = verb.toString();
      region = place.toString();
      location = new Location();
      location.lat = lat;
      location.lon = lon;
      return this;
    }
  }

  /** Where a click came from. */
  public static final class Location {
    public double lat, lon;
  }

  private interface Step<A, B> {
    B apply(A from) throws IOException;
  }

  private PeerSerdes() {}

  static <T> Serde<T> json(Class<T> type) {
    ObjectReader reader = MAPPER.readerFor(type);
    return serde(type, reader::readValue);
  }

  static Serde<Event> clicks(Input input) {
    return switch (input) {
      case AVRO -> serde(Event.class, PeerSerdes::avro);
      case PROTOBUF -> serde(Event.class, PeerSerdes::protobuf);
      case DELIMITED -> serde(Event.class, PeerSerdes::delimited);
      default -> json(Event.class);
    };
  }

  private static Event avro(byte[] bytes) throws IOException {
    int at = Input.AVRO_HEADER.length;
    BinaryDecoder decoder = DecoderFactory.get().binaryDecoder(bytes, at, bytes.length - at, null);
    AvroClick c = AVRO.read(null, decoder);
    return new Event()
        .with(c.getEventId(), c.getTs(), c.getStatus(), c.getBodyBytes(), c.getPrice())
        .with(
            c.getPage(),
            c.getAction(),
            c.getRegion(),
            c.getLocation().getLat(),
            c.getLocation().getLon());
  }

  private static Event protobuf(byte[] bytes) throws IOException {
    int at = Input.PROTOBUF_HEADER.length;
    ProtoClick c = ProtoClick.parser().parseFrom(bytes, at, bytes.length - at);
    return new Event()
        .with(c.getEventId(), c.getTs(), c.getStatus(), c.getBodyBytes(), c.getPrice())
        .with(
            c.getPage(),
            c.getAction(),
            c.getRegion(),
            c.getLocation().getLat(),
            c.getLocation().getLon());
  }

  /** Knows that no value is quoted. */
  private static Event delimited(byte[] bytes) {
    String[] c = new String(bytes, UTF_8).split(",");
    return new Event()
        .with(
            Long.parseLong(c[0]),
            Long.parseLong(c[1]),
            Integer.parseInt(c[4]),
            Long.parseLong(c[5]),
            Double.parseDouble(c[6]))
        .with(c[2], c[3], c[7], 0, 0);
  }

  private static <T> Serde<T> serde(Class<T> type, Step<byte[], T> read) {
    ObjectWriter writer = MAPPER.writerFor(type);
    Step<T, byte[]> write = writer::writeValueAsBytes;
    return Serdes.serdeFrom(
        (topic, value) -> run(write, value), (topic, bytes) -> run(read, bytes));
  }

  private static <A, B> B run(Step<A, B> step, A from) {
    try {
      return from == null ? null : step.apply(from);
    } catch (IOException e) {
      throw new SerializationException(e);
    }
  }
}
