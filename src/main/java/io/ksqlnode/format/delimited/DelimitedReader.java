package io.ksqlnode.format.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.format.Appearance;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.RowReader;
import io.ksqlnode.format.ScalarText;
import io.ksqlnode.format.Utf8;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import java.util.List;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;

/** Reads a line that has a field for every declared column. An empty field is NULL. */
final class DelimitedReader implements RowReader {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final List<Field> wanted;
  private final int[] positions;
  private final int first;
  private final LineSplitter splitter;

  DelimitedReader(List<Field> declared, List<Field> wanted, int first, char delimiter) {
    this.wanted = wanted;
    this.positions =
        wanted.stream().mapToInt(each -> Field.indexOf(declared, each.name())).toArray();
    this.first = first;
    boolean[] kept = new boolean[declared.size()];
    for (int position : positions) {
      kept[position] = true;
    }
    this.splitter = new LineSplitter(delimiter, kept);
  }

  @Override
  public boolean read(byte[] bytes, int length, Headers headers, Row row) {
    try {
      @Nullable String[] fields = splitter.split(line(bytes, length));
      for (int i = 0; i < positions.length; i++) {
        String field = fields[positions[i]];
        row.set(first + i, field == null ? null : parse(wanted.get(i), field));
      }
      return true;
    } catch (FormatException e) {
      throw Appearance.explain(String.valueOf(e.getMessage()), DelimitedFormat.NAME, bytes, length);
    }
  }

  /** The text, without what a line keeps of the file that it came from. */
  private static String line(byte[] bytes, int length) {
    if (!Utf8.isValid(bytes, 0, length)) {
      throw new FormatException("the bytes are not UTF-8");
    }
    int end = length;
    while (end > 0 && (bytes[end - 1] == '\n' || bytes[end - 1] == '\r')) {
      end--;
    }
    String line = new String(bytes, 0, end, UTF_8);
    return line.startsWith(BYTE_ORDER_MARK) ? line.substring(1) : line;
  }

  private static Object parse(Field column, String field) {
    try {
      return ScalarText.parse(column.type(), field);
    } catch (FormatException e) {
      throw new FormatException(column.name() + ": " + e.getMessage());
    }
  }
}
