package io.ksqlnode.format.delimited;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.RecordType;
import io.ksqlnode.format.FormatException;
import java.io.Reader;
import java.util.Arrays;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Splits one line after another into fields. A parser costs far more to make than to run, so one
 * parser is fed all the records, as if they were the lines of an endless file.
 */
final class LineSplitter {
  private final char delimiter;
  private final boolean[] wanted;
  private final @Nullable String[] fields;
  private Iterator<Boolean> parser;
  private String line = "";
  private int fed;
  private int parsed;
  private int count;

  /** A splitter of lines that have one field for each flag, which says whether to keep it. */
  LineSplitter(char delimiter, boolean[] wanted) {
    this.delimiter = delimiter;
    this.wanted = wanted;
    this.fields = new String[wanted.length];
    this.parser = newParser();
  }

  /** The wanted fields that are not empty, each in its place, valid until the next call. */
  @Nullable String[] split(String text) {
    line = text;
    fed = 0;
    parsed = 0;
    count = 0;
    Arrays.fill(fields, null);
    try {
      parser.next();
    } catch (CsvParseException e) {
      throw restart("a field goes on after its closing quote, or is too long");
    }
    if (parsed != line.length() + 1) {
      throw restart(parsed > line.length() ? "a quote is never closed" : "there are several lines");
    }
    if (count != fields.length) {
      throw new FormatException("expected " + fields.length + " fields and found " + count);
    }
    return fields;
  }

  /** Drops the parser, which is no longer at the start of a line. */
  private FormatException restart(String problem) {
    parser = newParser();
    return new FormatException(problem);
  }

  private Iterator<Boolean> newParser() {
    return CsvReader.builder()
        .fieldSeparator(delimiter)
        .skipEmptyLines(false)
        .allowExtraFields(true)
        .allowMissingFields(true)
        .build(new Fields(), new Feed())
        .iterator();
  }

  /**
   * Gives the line, then a CR, since FastCSV overlooks an LF after a quoted field that holds a CR.
   * A parser that asks for more is inside a quote.
   */
  private final class Feed extends Reader {
    @Override
    public int read(char[] buffer, int offset, int room) {
      if (fed > line.length()) {
        return -1;
      }
      int length = Math.min(room, line.length() - fed);
      line.getChars(fed, fed + length, buffer, offset);
      if (length < room) {
        buffer[offset + length++] = '\r';
      }
      fed += length;
      return length;
    }

    @Override
    public void close() {}
  }

  /** Keeps the fields, and adds up the characters that they must have been spelt with. */
  private final class Fields extends CsvCallbackHandler<Boolean> {
    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
      parsed += length + 1 + (quoted ? quotes(buffer, offset, length) : 0);
      if (count < wanted.length && wanted[count] && length > 0) {
        fields[count] = new String(buffer, offset, length);
      }
      count++;
    }

    @Override
    protected void setEmpty() {
      parsed++;
      count++;
    }

    @Override
    protected Boolean buildRecord() {
      return true;
    }

    @Override
    protected RecordType getRecordType() {
      return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
      return count;
    }

    @Override
    protected void beginRecord(long lineNumber) {}

    @Override
    protected void setComment(char[] buffer, int offset, int length) {}

    /** The quotes that the parser took out: those around the field, and one of each doubled one. */
    private static int quotes(char[] buffer, int offset, int length) {
      int quotes = 2;
      for (int i = offset; i < offset + length; i++) {
        quotes += buffer[i] == '"' ? 1 : 0;
      }
      return quotes;
    }
  }
}
