package io.ksqlnode.streams.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ksqlnode.type.BinaryCodec;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;

/** The bytes that docs/state.md describes. Every later release must read them. */
class StoredFormatTest {
  private static final HexFormat HEX = HexFormat.ofDelimiter(" ");
  private static final List<Field> COLUMNS =
      List.of(new Field("ID", SqlType.STRING), new Field("N", SqlType.BIGINT));

  @Test
  void aRowOfEveryType() {
    List<SqlType> types =
        List.of(
            SqlType.BOOLEAN,
            SqlType.INTEGER,
            SqlType.BIGINT,
            SqlType.DOUBLE,
            SqlType.STRING,
            new SqlType.DecimalType(4, 2),
            new SqlType.ArrayType(SqlType.DATE),
            new SqlType.MapType(SqlType.STRING, SqlType.TIME),
            new SqlType.StructType(COLUMNS));
    Row row =
        Row.of(
            true,
            -2,
            null,
            1.5,
            Text.of("é"),
            new BigDecimal("2.56"),
            Arrays.asList(1, null),
            Map.of(Text.of("k"), 3),
            Arrays.asList(null, 64L));
    String golden =
        "04 00 01 03 3f f8 00 00 00 00 00 00 02 c3 a9 02 01 00 02 01 02 00 01 01 01 6b 01 06 00 01 80 01";
    ByteSink written = new ByteSink();
    Row read = new Row(types.size());

    new BinaryCodec(types).write(row, 0, written);
    new BinaryCodec(types).read(new ByteSource(HEX.parseHex(golden)), read, 0);

    assertThat(HEX.formatHex(written.toByteArray())).isEqualTo(golden);
    assertThat(read.values()).isEqualTo(row.values());
  }

  @Test
  void anExchangesRecord() {
    List<String> seen = new ArrayList<>();

    read("01 00 06 e8 07 01 02 09 00 01 61 0a 01 05 02 01 62 81 d0 0f", seen);

    assertThat(seen)
        .containsExactly(
            "[a, 5] at 1000 from 1/2/9 replayed",
            "[b, null] at 5 deleted",
            new Progress(1000, true, false).toString());
  }

  @Test
  void anEventIsWrittenAsItIsRead() {
    Event event = new Event(Row.of(Text.of("a"), 5L));
    event.time = 1000;
    event.replayed = true;
    event.source = 1;
    event.partition = 2;
    event.offset = 9;
    ByteSink written = new ByteSink();

    new EventCodec(COLUMNS).write(event, written);

    assertThat(HEX.formatHex(written.toByteArray())).isEqualTo("06 e8 07 01 02 09 00 01 61 0a");
  }

  @Test
  void aNewerFormatIsRefused() {
    assertThatThrownBy(() -> read("02 00", new ArrayList<>())).hasMessageContaining("format 2");
  }

  private static void read(String hex, List<String> seen) {
    Operator lane =
        new Operator() {
          @Override
          public void accept(Event e) {
            String from = " from " + e.source + "/" + e.partition + "/" + e.offset;
            seen.add(
                e.row.values()
                    + " at "
                    + e.time
                    + (e.source < 0 ? "" : from)
                    + (e.replayed ? " replayed" : "")
                    + (e.deleted ? " deleted" : ""));
          }

          @Override
          public void advance(Progress progress) {
            seen.add(progress.toString());
          }
        };
    new ExchangeReader(
            new Flow.Exchange(null, "x", 1, COLUMNS, null, true),
            record -> false,
            List.of(lane),
            allRead -> {})
        .read(List.of(new ConsumerRecord<>("x", 0, 0, null, HEX.parseHex(hex))));
  }
}
