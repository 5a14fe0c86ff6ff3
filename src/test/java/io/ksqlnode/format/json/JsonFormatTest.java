package io.ksqlnode.format.json;

import static io.ksqlnode.format.Bound.values;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ksqlnode.format.Bound;
import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.Kind;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import io.ksqlnode.type.Text;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonFormatTest {
  private static final Field ID = new Field("ID", SqlType.INTEGER);
  private static final Field NAME = new Field("NAME", SqlType.STRING);
  private static final Field PLACE = new Field("PLACE", new StructType(List.of(ID, NAME)));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          INTEGER   | -2147483648            | -2147483648
          INTEGER   | -1.7                   | -1
          INTEGER   | 2e3                    | 2000
          INTEGER   | 1e-999999999           | 0
          INTEGER   | "12"                   | 12
          BIGINT    | -9223372036854775808   | -9223372036854775808
          TIME      | 86399999               | 86399999
          TIMESTAMP | "1700000000000"        | 1700000000000
          DOUBLE    | 3                      | 3.0
          DOUBLE    | "-Infinity"            | -Infinity
          DECIMAL   | 1.5                    | 1.50
          DECIMAL   | "99.9900"              | 99.99
          DECIMAL   | 0e999999999            | 0.00
          BYTES     | "AQI="                 | AQI=
          STRING    | 42.000                 | 42.000
          STRING    | -7                     | -7
          STRING    | true                   | true
          STRING    | {"b": 1.10, "a": [""]} | {"b":1.10,"a":[""]}
          STRING    | ["x", [1, null]]       | [x, [1, null]]
          """)
  void coerces(Kind kind, String json, String expected) {
    assertThat(only(kind).read(json)).singleElement().hasToString(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          INTEGER | 2147483648          | out of range
          INTEGER | "2147483648"        | out of range
          INTEGER | "1.5"               | no valid INTEGER
          INTEGER | true                | found a boolean
          BIGINT  | 9223372036854775808 | out of range
          BIGINT  | 1e999999999         | out of range
          BIGINT  | 1e99999999999       | out of range
          TIME    | 86400000            | out of range
          TIME    | -1                  | out of range
          DOUBLE  | 1e309               | out of range
          DECIMAL | 100                 | out of range
          DECIMAL | 1e999999999         | out of range
          DECIMAL | 1e-999999999        | more digits
          DECIMAL | 0.125               | more digits
          BOOLEAN | "true"              | found a string
          BYTES   | "?"                 | no valid BYTES
          """)
  void refuses(Kind kind, String json, String reason) {
    assertThatThrownBy(() -> only(kind).read(json))
        .isInstanceOf(FormatException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void prefersTheExactNameToOneInAnotherCase() {
    Bound json = Bound.of("JSON", Part.VALUE, ID, new Field("Id", SqlType.INTEGER));
    assertThat(json.read("{\"ID\":1,\"id\":2}")).containsExactly(1, null);
    assertThat(json.read("{\"id\":\"x\",\"ID\":1}")).containsExactly(1, null);
    assertThat(json.read("{\"Id\":3}")).containsExactly(3, 3);
    assertThat(json.read("{\"id\":4,\"id\":5}")).containsExactly(5, null);
    assertThat(json.read("{}")).containsExactly(null, null);
    assertThat(json.read(" null ")).isNull();
  }

  @Test
  void checksTheTypesOfWantedFieldsOnly() {
    Field cutDown = new Field("PLACE", new StructType(List.of(NAME)));
    Bound json =
        new Bound(Bound.encoding("JSON", Part.VALUE, Map.of(), ID, PLACE), List.of(cutDown));
    assertThat(json.read("{\"id\":[],\"place\":{\"id\":{},\"name\":\"x\"}}"))
        .containsExactly(values(Text.of("x")));
  }

  @Test
  void namesTheFieldAndTheCauseButNoData() {
    Bound json = Bound.of("JSON", Part.VALUE, PLACE);
    assertThatThrownBy(() -> json.read("{\"place\":{\"id\":\"secret\"}}"))
        .hasMessage("PLACE: ID: the text is no valid INTEGER");
    assertThatThrownBy(() -> json.read("{} secret"))
        .hasMessage("malformed JSON: expected nothing more at byte 3");
    assertThatThrownBy(() -> json.read(new byte[] {0, 0, 0, 0, 7, 2, 4, 'h', 'i'}))
        .hasMessageEndingWith("Avro or Protobuf with a registry header, and the source says JSON");
  }

  @Test
  void sharesStringsWithTheRecordAndStopsAtItsLength() {
    byte[] record = "HEAD{\"name\":\"é\"}TAIL".getBytes(UTF_8);
    JsonReader reader = new JsonReader(List.of(NAME), true, 0);
    Row row = new Row(1);
    reader.read(record, 4, record.length - 4, row);
    assertThat(row.get(0)).isEqualTo(Text.of("é"));
    assertThat(only(Kind.INTEGER).read("1234".getBytes(UTF_8), 2)).containsExactly(12);

    byte[] whole = "{\"name\":\"é\"}".getBytes(UTF_8);
    reader.read(whole, 0, whole.length, row);
    assertThat(((Text) row.getObject(0)).array()).isSameAs(whole);
  }

  @Test
  void copesWithNamesThatNeverRepeat() {
    Bound json = Bound.of("JSON", Part.VALUE, ID);
    for (int i = 0; i < 30_000; i++) {
      assertThat(json.read("{\"name " + i + "\":0,\"id\":" + i + "}")).containsExactly(i);
    }
  }

  @Test
  void writesEveryTypeAndReadsItBack() {
    List<Field> fields =
        List.of(
            new Field("a\"b", SqlType.BOOLEAN),
            new Field("D", new ArrayType(SqlType.DOUBLE)),
            new Field("M", new MapType(SqlType.STRING, new DecimalType(4, 2))),
            new Field("B", SqlType.BYTES),
            new Field("T", SqlType.TIMESTAMP),
            PLACE);
    List<Object> row =
        List.of(
            true,
            values(0.1, 1e21, Double.NaN, null),
            Map.of(Text.of("k"), new BigDecimal("1.50")),
            Blob.of(new byte[] {1, 2}),
            Long.MIN_VALUE,
            values(7, null));
    String text =
        """
        {"a\\"b":true,"D":[0.1,1.0E21,"NaN",null],"M":{"k":1.50},"B":"AQI=",\
        "T":-9223372036854775808,"PLACE":{"ID":7,"NAME":null}}""";
    Bound json = Bound.of("JSON", Part.VALUE, fields.toArray(Field[]::new));
    assertThat(json.writeText(row.toArray())).isEqualTo(text);
    assertThat(json.read(text)).isEqualTo(row);

    StructType type = new StructType(fields);
    assertThat(JsonTrees.toTree(fields, Row.of(row.toArray()), 0)).hasToString(text);
    assertThat(JsonTrees.toValue(type, JsonTrees.toTree(type, row))).isEqualTo(row);
  }

  @Test
  void wrapsAKeyOnlyIfItHasSeveralColumns() {
    assertThat(Bound.of("JSON", Part.KEY, NAME).writeText(Text.of("k"))).isEqualTo("\"k\"");
    assertThat(Bound.of("JSON", Part.KEY, NAME).write((Object) null)).isNull();
    assertThat(Bound.of("JSON", Part.KEY, ID, NAME).writeText(1, null))
        .isEqualTo("{\"ID\":1,\"NAME\":null}");
  }

  @Test
  void mendsTextThatIsNotUtf8AtAnyDepth() {
    Text cutShort = new Text("aé".getBytes(UTF_8), 0, 2);
    Field array = new Field("A", new ArrayType(PLACE.type()));
    Field map = new Field("M", new MapType(SqlType.STRING, SqlType.STRING));
    byte[] json =
        Bound.of("JSON", Part.VALUE, NAME, array, map)
            .write(cutShort, List.of(values(1, cutShort)), Map.of(cutShort, cutShort));

    String expected =
        """
        {"NAME":"a?","A":[{"ID":1,"NAME":"a?"}],"M":{"a?":"a?"}}""";
    assertThat(json).isEqualTo(expected.replace('?', (char) 0xFFFD).getBytes(UTF_8));
  }

  private static Bound only(Kind kind) {
    SqlType type = kind == Kind.DECIMAL ? new DecimalType(4, 2) : new SqlType.Primitive(kind);
    return Bound.of("JSON", Part.KEY, new Field("K", type));
  }
}
