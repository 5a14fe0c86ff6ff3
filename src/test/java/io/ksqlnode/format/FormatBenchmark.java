package io.ksqlnode.format;

import static java.util.Objects.requireNonNull;

import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.registry.MemoryRegistry;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.StructType;
import io.ksqlnode.type.Text;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;

/** Prints each format's CPU time in nanoseconds for a click of about 300 bytes of JSON. */
public final class FormatBenchmark {
  private static final int RECORDS = 2_048;
  private static final int ROUNDS = 300;
  private static final List<Field> COLUMNS =
      List.of(
          new Field("EVENT_ID", SqlType.BIGINT),
          new Field("TS", SqlType.BIGINT),
          new Field("PAGE", SqlType.STRING),
          new Field("ACTION", SqlType.STRING),
          new Field("STATUS", SqlType.INTEGER),
          new Field("BODY_BYTES", SqlType.BIGINT),
          new Field("PRICE", SqlType.DOUBLE),
          new Field("REGION", SqlType.STRING),
          new Field("IP", SqlType.STRING),
          new Field("AGENT", SqlType.STRING),
          new Field("REFERRER", SqlType.STRING),
          new Field(
              "LOCATION",
              new StructType(
                  List.of(new Field("LAT", SqlType.DOUBLE), new Field("LON", SqlType.DOUBLE)))));

  private FormatBenchmark() {}

  public static void main(String[] arguments) {
    Random random = new Random(1);
    Row[] rows = Stream.generate(() -> click(random)).limit(RECORDS).toArray(Row[]::new);
    Formats formats = new Formats(SchemaFormats.of(new MemoryRegistry()));
    System.out.println("format     bytes  read 4  read 12  write 12");
    for (String format :
        arguments.length > 0
            ? List.of(arguments)
            : List.of("JSON", "AVRO", "PROTOBUF", "JSON_SR")) {
      Codec codec =
          formats.codec(new Encoding(format, "clicks", Part.VALUE, COLUMNS, true, Map.of()));
      RowWriter writer = codec.writer(0);
      byte[][] records = Stream.of(rows).map(writer::write).toArray(byte[][]::new);
      System.out.printf(
          "%-9s %6d %7d %8d %9d%n",
          format,
          records[0].length,
          nanos(reading(codec, COLUMNS.subList(1, 5), records)),
          nanos(reading(codec, COLUMNS, records)),
          nanos(i -> requireNonNull(writer.write(rows[i])).length));
    }
  }

  private static IntUnaryOperator reading(Codec codec, List<Field> wanted, byte[][] records) {
    RowReader reader = codec.reader(wanted, 0);
    Headers headers = new RecordHeaders();
    Row row = new Row(wanted.size());
    return i -> {
      codec.prefetch(records[i], headers);
      reader.read(records[i], records[i].length, headers, row);
      return row.getInt(0);
    };
  }

  /** The best round's time for one record. */
  private static long nanos(IntUnaryOperator work) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long best = Long.MAX_VALUE;
    int results = 0;
    for (int round = 0; round < ROUNDS; round++) {
      long start = threads.getCurrentThreadCpuTime();
      for (int i = 0; i < RECORDS; i++) {
        results |= work.applyAsInt(i);
      }
      best = Math.min(best, threads.getCurrentThreadCpuTime() - start);
    }
    return results == 0 ? -1 : best / RECORDS;
  }

  private static Row click(Random random) {
    return Row.of(
        random.nextLong(10_000_000),
        1_700_000_000_000L + random.nextInt(1_000_000),
        Text.of("/products/" + random.nextInt(1_000)),
        Text.of(random.nextBoolean() ? "view" : "purchase"),
        random.nextInt(10) == 0 ? 404 : 200,
        random.nextLong(50_000),
        random.nextInt(10_000) / 100.0,
        Text.of("region-" + random.nextInt(50)),
        Text.of("10.0." + random.nextInt(256) + "." + random.nextInt(256)),
        Text.of("Mozilla/5.0 (X11; Linux x86_64) Firefox/" + random.nextInt(100, 130)),
        Text.of("https://example.com/search?q=" + random.nextInt(1_000)),
        List.of(random.nextInt(900_000) / 1e4, random.nextInt(1_800_000) / 1e4));
  }
}
