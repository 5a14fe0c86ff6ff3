package io.ksqlnode.query;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.registry.MemoryRegistry;
import io.ksqlnode.format.registry.SchemaText;
import io.ksqlnode.format.registry.SchemaType;
import io.ksqlnode.query.output.Output;
import io.ksqlnode.query.output.Style;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.HexFormat;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecogniserTest {
  private final MemoryRegistry registry = new MemoryRegistry();
  private final PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
  private final Recogniser recogniser =
      new Recogniser(registry, new Output(nowhere, nowhere, Style.JSON, false));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "7b2261223a0a317d | JSON {\"a\": 1}",
        "7b7d7b7d | KAFKA_STRING {}{}",
        "612c62 | KAFKA_STRING a,b",
        "0000002a | KAFKA_INT 42",
        "ffffffffffffffff | KAFKA_BIGINT -1",
        "000000000000002a | KAFKA_BIGINT 42",
        "3ff8000000000000 | KAFKA_DOUBLE 1.5",
        "00000000630102 | SCHEMA_ID_99 0x00000000630102",
        "80ff | BYTES 0x80ff",
        "610000018bcfe56800 | WINDOWED(KAFKA_STRING) [a@1700000000000]",
        "610000018bcfe568050000018bcfe56800 | WINDOWED(KAFKA_STRING) [a@1700000000000/1700000000005]"
      })
  void bytesAreRecognised(String hex, String shown) {
    Recogniser.Content key = recogniser.key(HexFormat.of().parseHex(hex), new RecordHeaders());

    assertThat(key.format() + " " + key.text()).isEqualTo(shown);
  }

  @Test
  void aRegisteredRecordIsDecoded() {
    SchemaText schema =
        SchemaText.of(
            SchemaType.AVRO,
            "{\"type\":\"record\",\"name\":\"R\",\"fields\":[{\"name\":\"n\",\"type\":\"int\"}]}");
    byte[] bytes = {0, 0, 0, 0, (byte) registry.register("t-value", schema), 14};

    Recogniser.Content value = recogniser.read(bytes, Part.VALUE, new RecordHeaders());

    assertThat(value.format() + " " + value.text()).isEqualTo("AVRO {\"n\":7}");
  }
}
