package io.ksqlnode.query.output;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.Text;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class OutputTest {
  private static final List<Field> COLUMNS =
      List.of(new Field("NAME", SqlType.STRING), new Field("N", SqlType.INTEGER));

  @Test
  void aTableIsAlignedAndRepeatsItsHeaderWhenItWidens() {
    StringWriter out = new StringWriter();
    Printer printer = output(out, Style.TABLE, true).printer(COLUMNS, 0);

    printer.flush();
    printer.print(Row.of(Text.of("東京"), 1000));
    printer.print(Row.of(null, 7));
    printer.flush();
    printer.printDeleted(Row.of(Text.of("a\u001b[2J"), null));
    printer.flush();

    assertThat(out.toString())
        .isEqualTo(
            """
            NAME |    N
            -----+-----
            東京 | 1000
            null |    7
            NAME       |         N
            -----------+----------
            a\\u001b[2J | <deleted>
            """);
  }

  @Test
  void csvQuotesWhatItMustAndTellsEmptyFromNull() {
    assertThat(print(Style.CSV, false, "a,\"b\"\n")).isEqualTo("NAME,N\n\"a,\"\"b\"\"\n\",\n");
    assertThat(print(Style.CSV, false, "")).isEqualTo("NAME,N\n\"\",\n");
  }

  @Property(tries = 200, seed = "1")
  void noControlCharacterReachesATerminal(@ForAll String text, @ForAll Style style) {
    String shown = print(style, true, text + "\u001b\u009b\u007f\u202e\r\n");

    assertThat(shown.replace("\n", "")).doesNotContainPattern("[\\p{Cc}\\u202e]");
    assertThat(shown).hasLineCount(style == Style.JSON ? 1 : style == Style.CSV ? 2 : 3);
  }

  @Property(tries = 200, seed = "1")
  void jsonGivesTheTextBack(@ForAll String text) throws IOException {
    String tricky = text + "é€\u009b\u2028\\";

    JsonNode line = new ObjectMapper().readTree(print(Style.JSON, false, tricky));

    assertThat(line.path("NAME").asText()).isEqualTo(tricky);
  }

  private static String print(Style style, boolean terminal, String text) {
    StringWriter out = new StringWriter();
    Printer printer = output(out, style, terminal).printer(COLUMNS, 0);
    printer.print(Row.of(Text.of(text), null));
    printer.flush();
    return out.toString();
  }

  private static Output output(Writer out, Style style, boolean terminal) {
    return new Output(new PrintWriter(out), new PrintWriter(Writer.nullWriter()), style, terminal);
  }
}
