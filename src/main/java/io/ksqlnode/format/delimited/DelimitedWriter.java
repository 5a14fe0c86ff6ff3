package io.ksqlnode.format.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.RowWriter;
import io.ksqlnode.type.Row;
import java.io.StringWriter;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Writes a line without its line feed. NULL is an empty field. */
final class DelimitedWriter implements RowWriter {
  private final StringWriter line = new StringWriter();
  private final CsvWriter csv;
  private final @Nullable String[] fields;
  private final boolean singleKey;
  private final int first;

  DelimitedWriter(Encoding encoding, int first, char delimiter) {
    this.fields = new String[encoding.fields().size()];
    this.singleKey = encoding.part() == Part.KEY && fields.length == 1;
    this.first = first;
    this.csv =
        CsvWriter.builder()
            .fieldSeparator(delimiter)
            // There are no comments, but the character must differ from the delimiter.
            .commentCharacter('\0')
            .quoteStrategy(new Quoting())
            .lineDelimiter(LineDelimiter.LF)
            .autoFlush(true)
            .build(line);
  }

  @Override
  public byte @Nullable [] write(Row row) {
    if (singleKey && row.isNull(first)) {
      return null;
    }
    for (int i = 0; i < fields.length; i++) {
      Object value = row.get(first + i);
      fields[i] = value == null ? null : text(value);
    }
    line.getBuffer().setLength(0);
    csv.writeRecord(fields);
    return line.getBuffer().substring(0, line.getBuffer().length() - 1).getBytes(UTF_8);
  }

  private static String text(Object value) {
    if (value instanceof Double number) {
      return NumberOutput.toString(number, true);
    }
    return value instanceof BigDecimal number ? number.toPlainString() : value.toString();
  }

  /** Where ksqlDB quotes a field that needs no quotes. A key must have the same bytes. */
  private static final class Quoting implements QuoteStrategy {
    @Override
    public boolean quoteEmpty(int lineNumber, int field) {
      return field == 0;
    }

    @Override
    public boolean quoteValue(int lineNumber, int field, String value) {
      char start = value.charAt(0);
      boolean alphanumeric = start <= 'z' && Character.isLetterOrDigit(start);
      return (field == 0 && !alphanumeric)
          || start <= '#'
          || value.charAt(value.length() - 1) <= ' ';
    }
  }
}
