package io.ksqlnode.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.avro.io.EncoderFactory;
import org.apache.avro.specific.SpecificDatumWriter;

/** The forms in which the clicks can be written. */
enum Input {
  JSON,
  AVRO,
  PROTOBUF,
  DELIMITED,
  /** JSON of 100 columns. */
  WIDE,
  /** JSON with an object twelve deep. */
  NESTED,
  /** JSON with shuffled fields, spaces, escapes and text that is not ASCII. */
  MESSY,
  /** JSON, all by one user. */
  HOT,
  /** JSON, by ten times the users. */
  MANY,
  /** JSON, by so many users that nearly every click has its own. */
  DISTINCT;

  /** The registry's magic byte, and the ids that {@link Schemas} serves. */
  static final byte[] AVRO_HEADER = {0, 0, 0, 0, 1};

  static final byte[] PROTOBUF_HEADER = {0, 0, 0, 0, 2, 0};
  private static final SpecificDatumWriter<AvroClick> AVRO_WRITER =
      new SpecificDatumWriter<>(AvroClick.class);

  static Input named(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT));
  }

  Stream<Click> clicks(long count) {
    int users =
        switch (this) {
          case HOT -> 1;
          case MANY -> 10 * Click.USERS;
          case DISTINCT -> Integer.MAX_VALUE;
          default -> Click.USERS;
        };
    return LongStream.range(0, count).mapToObj(i -> Click.at(i, users));
  }

  byte[] write(Click c) {
    try {
      return switch (this) {
        case AVRO -> avro(c);
        case PROTOBUF -> protobuf(c);
        case DELIMITED -> delimited(c).getBytes(UTF_8);
        default -> json(c).getBytes(UTF_8);
      };
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String json(Click c) {
    List<String> members = new ArrayList<>(c.members());
    while (this == WIDE && members.size() < 100) {
      int n = members.size();
      members.add(n % 2 == 0 ? "\"c" + n + "\":" + c.id() % n : Click.text("c" + n, c.region()));
    }
    if (this == NESTED) {
      members.add(3, "\"trace\":" + "{\"n\":[1,2],\"in\":".repeat(12) + c.id() + "}".repeat(12));
    }
    if (this == MESSY) {
      members.add(Click.text("note", "Zo\u00eb said \\\"\u6771\u4eac\\\"\\n\\u00e9"));
      Collections.shuffle(members, new Random(Click.mix(c.id())));
      return ("{ " + String.join(", ", members) + " }").replace("\":", "\" : ").replace("/", "\\/");
    }
    return "{" + String.join(",", members) + "}";
  }

  private static String delimited(Click c) {
    return String.join(
        ",",
        Stream.of(
                c.id(),
                c.ts(),
                c.page(),
                c.action(),
                c.status(),
                c.bodyBytes(),
                c.price(),
                c.region(),
                c.address(),
                c.agent(),
                c.referrer())
            .map(String::valueOf)
            .toList());
  }

  private static byte[] avro(Click c) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(AVRO_HEADER);
    AVRO_WRITER.write(
        new AvroClick(
            c.id(),
            c.ts(),
            c.page(),
            c.action(),
            c.status(),
            c.bodyBytes(),
            c.price(),
            c.region(),
            c.address(),
            c.agent(),
            c.referrer(),
            new AvroLocation(c.lat(), c.lon())),
        EncoderFactory.get().directBinaryEncoder(out, null));
    return out.toByteArray();
  }

  private static byte[] protobuf(Click c) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(PROTOBUF_HEADER);
    out.write(
        ProtoClick.newBuilder()
            .setEventId(c.id())
            .setTs(c.ts())
            .setPage(c.page())
            .setAction(c.action())
            .setStatus(c.status())
            .setBodyBytes(c.bodyBytes())
            .setPrice(c.price())
            .setRegion(c.region())
            .setIp(c.address())
            .setAgent(c.agent())
            .setReferrer(c.referrer())
            .setLocation(ProtoClick.Location.newBuilder().setLat(c.lat()).setLon(c.lon()))
            .build()
            .toByteArray());
    return out.toByteArray();
  }
}
