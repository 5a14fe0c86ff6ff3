package io.ksqlnode.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.Text;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.NotEmpty;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class DelimitedFormatTest {
  private static final Field ID = new Field("ID", SqlType.INTEGER);
  private static final Field NAME = new Field("NAME", SqlType.STRING);
  private static final Field NOTE = new Field("NOTE", SqlType.STRING);

  private final Bound csv = Bound.of("DELIMITED", Part.VALUE, ID, NAME);
  private final Bound strings = Bound.of("DELIMITED", Part.VALUE, NAME, NOTE);

  @Test
  void readsLinesAsFilesHoldThem() {
    assertThat(csv.read("\uFEFF1,é\r\n")).containsExactly(1, Text.of("é"));
    assertThat(csv.read("\"2\",\"a,\"\"b\"\"\nc\"")).containsExactly(2, Text.of("a,\"b\"\nc"));
    assertThat(csv.read("3,5\" nail")).containsExactly(3, Text.of("5\" nail"));
    assertThat(csv.read(",\"\"")).containsExactly(null, null);
    assertThat(csv.read("4," + "x".repeat(50_000))).containsExactly(4, Text.of("x".repeat(50_000)));
    assertThat(Bound.of("DELIMITED", Part.VALUE, ID).read("")).containsOnlyNulls().hasSize(1);
  }

  @Test
  void aBadRecordLeavesTheNextAlone() {
    Map.of(
            "1", "expected 2 fields and found 1",
            "1,a,b", "expected 2 fields and found 3",
            "1,\"open", "a quote is never closed",
            "1,a\n2,b", "there are several lines",
            "1,\"a\"b", "after its closing quote",
            "secret,a", "ID: the text is no valid INTEGER",
            "{\"id\":1}", "this looks like JSON, and the source says DELIMITED")
        .forEach(
            (line, reason) -> {
              assertThatThrownBy(() -> csv.read(line))
                  .hasMessageContaining(reason)
                  .hasMessageNotContaining("secret");
              assertThat(csv.read("7,z")).containsExactly(7, Text.of("z"));
            });
  }

  @Test
  void parsesWantedColumnsOnly() {
    Encoding tabs = Bound.encoding("DELIMITED", Part.VALUE, Map.of("DELIMITER", "TAB"), ID, NAME);
    assertThat(new Bound(tabs, List.of(NAME)).read("x\ta,b")).containsExactly(Text.of("a,b"));
  }

  @Test
  void takesAnyDelimiter() {
    for (String delimiter : List.of("#", "§", "\u0001", "|")) {
      Map<String, String> options = Map.of("DELIMITER", delimiter);
      Bound bound =
          new Bound(Bound.encoding("DELIMITED", Part.VALUE, options, ID, NAME), List.of(ID));
      assertThat(bound.writeText(1, Text.of("a"))).isEqualTo("1" + delimiter + "a");
      assertThat(bound.read("1" + delimiter + "a")).containsExactly(1);
    }
  }

  @Test
  void quotesWhereKsqlDbDoes() {
    assertThat(csv.writeText(-1, Text.of("-a"))).isEqualTo("\"-1\",-a");
    assertThat(csv.writeText(null, Text.of("!"))).isEqualTo(",\"!\"");
    assertThat(csv.writeText(1, Text.of("a "))).isEqualTo("1,\"a \"");
    assertThat(strings.writeText(Text.EMPTY, Text.EMPTY)).isEqualTo("\"\",");
    assertThat(Bound.of("DELIMITED", Part.KEY, ID).write((Object) null)).isNull();
  }

  @Test
  void spellsEachScalar() {
    Bound bound =
        Bound.of(
            "DELIMITED",
            Part.VALUE,
            new Field("A", SqlType.BOOLEAN),
            new Field("B", SqlType.DOUBLE),
            new Field("C", new DecimalType(9, 8)),
            new Field("D", SqlType.BYTES),
            new Field("E", SqlType.DATE));
    List<Object> row = List.of(true, 1e10, new BigDecimal("0E-8"), Blob.of(new byte[] {1}), -3);
    assertThat(bound.writeText(row.toArray())).isEqualTo("true,1.0E10,0.00000000,AQ==,-3");
    assertThat(bound.read("TRUE,1e10,0,AQ==,-3")).isEqualTo(row);
  }

  @Property(seed = "1", tries = 500)
  void readsWhatItWroteAfterAnyRecord(
      @ForAll @Chars({'a', ',', '"', '\n', '\r'}) @StringLength(max = 8) String before,
      @ForAll @Chars({'a', 'é', ',', '"', '\n', '\r', ' ', '\uFEFF'}) @NotEmpty String value) {
    try {
      strings.read(before);
    } catch (FormatException e) {
      assertThat(e).hasMessageMatching("(a quote|a field|there are|expected 2).*");
    }
    Text text = Text.of(value);
    assertThat(strings.read(strings.write(text, text))).containsExactly(text, text);
  }
}
