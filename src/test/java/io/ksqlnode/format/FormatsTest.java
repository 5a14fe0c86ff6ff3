package io.ksqlnode.format;

import static io.ksqlnode.format.Bound.FORMATS;
import static io.ksqlnode.format.Encoding.Part.KEY;
import static io.ksqlnode.format.Encoding.Part.VALUE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.MapType;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FormatsTest {
  private static final Field ID = new Field("ID", SqlType.INTEGER);
  private static final Field MAPS =
      new Field("M", new ArrayType(new MapType(SqlType.STRING, SqlType.BIGINT)));

  @Test
  void refusesColumnsThatAFormatCannotHold() {
    Field byNumber = new Field("M", new MapType(SqlType.INTEGER, SqlType.BIGINT));
    assertThat(refusal("JSON", VALUE, ID, MAPS)).isEmpty();
    assertThat(refusal("JSON", KEY, MAPS)).startsWith("a key cannot hold a MAP");
    assertThat(refusal("JSON", VALUE, byNumber)).contains("keys are STRING");
    assertThat(refusal("DELIMITED", VALUE, MAPS)).startsWith("DELIMITED cannot hold `M`");
    assertThat(refusal("KAFKA", KEY, ID, ID)).startsWith("KAFKA holds one column");
    assertThat(refusal("KAFKA", KEY, new Field("B", SqlType.BOOLEAN)))
        .contains("KEY_FORMAT='JSON'");
    assertThat(refusal("NONE", KEY, ID)).startsWith("NONE holds no columns");
    assertThat(refusal("NONE", KEY)).isEmpty();
  }

  @Test
  void refusesOptionsThatAFormatDoesNotTake() {
    assertThat(FORMATS.refusal(Bound.encoding("JSON", VALUE, Map.of("DELIMITER", ";"), ID)))
        .contains("JSON does not take VALUE_DELIMITER");
    for (String delimiter : List.of("", " ", "\t", "\n", "\"", "::")) {
      assertThat(FORMATS.refusal(Bound.encoding("DELIMITED", KEY, Map.of("DELIMITER", delimiter))))
          .hasValueSatisfying(reason -> assertThat(reason).startsWith("KEY_DELIMITER must be"));
    }
    assertThat(FORMATS.refusal(new Encoding("KAFKA", "t", VALUE, List.of(ID), true, Map.of())))
        .contains("KAFKA does not take WRAP_SINGLE_VALUE=true");
    assertThat(FORMATS.refusal(new Encoding("JSON", "t", VALUE, List.of(ID, ID), false, Map.of())))
        .contains("WRAP_SINGLE_VALUE needs a value of one column, and this has 2");
  }

  @Test
  void aKeyWithoutColumnsTakesAnyBytes() {
    assertThat(Bound.of("JSON", KEY).read(new byte[] {-1})).isEmpty();
    assertThat(Bound.of("JSON", KEY).write()).isNull();
  }

  @Test
  void guessesWhatBytesAre() {
    Map.of(
            "",
            Appearance.EMPTY,
            " [1]",
            Appearance.JSON,
            "a,b",
            Appearance.TEXT,
            "-1.5",
            Appearance.NUMBER,
            "\0\0\0\0\1{}",
            Appearance.REGISTRY_JSON,
            "\0\0\0\0\1\2a",
            Appearance.REGISTRY_BINARY,
            "\u001f\u008b\b\0\0",
            Appearance.GZIP,
            "Obj\1\4",
            Appearance.AVRO_FILE,
            "\b\1\2",
            Appearance.BINARY)
        .forEach(
            (bytes, guess) ->
                assertThat(Appearance.of(bytes.getBytes(ISO_8859_1), bytes.length()))
                    .isEqualTo(guess));
  }

  @Test
  void agreesWithJavaOnWhatIsUtf8() {
    int[] edges = {
      0, 0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC1, 0xC2, 0xE0, 0xED, 0xF0, 0xF4, 0xF5
    };
    Random random = new Random(1);
    for (int round = 0; round < 50_000; round++) {
      byte[] bytes = new byte[1 + random.nextInt(4)];
      for (int i = 0; i < bytes.length; i++) {
        bytes[i] = (byte) edges[random.nextInt(edges.length)];
      }
      assertThat(Utf8.isValid(bytes, 0, bytes.length))
          .isEqualTo(Arrays.equals(bytes, new String(bytes, UTF_8).getBytes(UTF_8)));
    }
  }

  private static String refusal(String format, Part part, Field... fields) {
    return FORMATS.refusal(Bound.encoding(format, part, Map.of(), fields)).orElse("");
  }
}
