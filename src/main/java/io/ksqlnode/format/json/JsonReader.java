package io.ksqlnode.format.json;

import io.ksqlnode.format.Appearance;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.RowReader;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import java.util.Arrays;
import java.util.List;
import org.apache.kafka.common.header.Headers;

/** Reads the wanted columns of a JSON document, and checks all of it as Jackson would. */
public final class JsonReader implements RowReader {
  private final ValueReader root;
  private final int first;
  private final int width;

  /**
   * A reader into a row's columns from {@code first} on.
   *
   * @param wrapped whether the document is an object of columns, rather than the only column
   */
  public JsonReader(List<Field> wanted, boolean wrapped, int first) {
    this.root = wrapped ? ofColumns(wanted) : ofOnlyColumn(wanted);
    this.first = first;
    this.width = wanted.size();
  }

  @Override
  public boolean read(byte[] bytes, int length, Headers headers, Row row) {
    try {
      return read(bytes, 0, length, row);
    } catch (FormatException e) {
      throw Appearance.explain(String.valueOf(e.getMessage()), JsonFormat.NAME, bytes, length);
    }
  }

  /** As {@link RowReader#read}, for a document that follows a header. It guesses at no cause. */
  public boolean read(byte[] bytes, int from, int to, Row row) {
    // With the document at the array's end, one bounds check serves for both.
    byte[] document = to == bytes.length ? bytes : Arrays.copyOf(bytes, to);
    try {
      return readUtf8(document, from, row);
    } catch (FormatException e) {
      return readUtf8(Respelling.asUtf8(document, from).orElseThrow(() -> e), 0, row);
    }
  }

  private boolean readUtf8(byte[] bytes, int from, Row row) {
    int start = Syntax.skipSpace(bytes, from);
    boolean present = Words.byteAt(bytes, start) != 'n';
    int end =
        Syntax.skipSpace(
            bytes, present ? readRoot(bytes, start, row) : readNull(bytes, start, row));
    if (end != bytes.length) {
      throw Syntax.malformed(bytes, end, "nothing more");
    }
    return present;
  }

  private int readRoot(byte[] bytes, int start, Row row) {
    try {
      return root.read(bytes, start, row, first);
    } catch (FormatException e) {
      // If the value is malformed, that is the thing to report, rather than its type.
      Syntax.skipValue(bytes, start, 0);
      throw e;
    }
  }

  private int readNull(byte[] bytes, int start, Row row) {
    row.setNull(first, first + width);
    return Syntax.skipLiteral(bytes, start);
  }

  private static ValueReader ofColumns(List<Field> wanted) {
    ObjectReader columns = new ObjectReader(wanted, 1);
    return (bytes, at, row, first) -> {
      if (Words.byteAt(bytes, at) != '{') {
        throw ValueReader.mismatch(bytes, at, "an object");
      }
      return columns.read(bytes, at, row, first);
    };
  }

  private static ValueReader ofOnlyColumn(List<Field> wanted) {
    return wanted.isEmpty()
        ? (bytes, at, row, first) -> Syntax.skipValue(bytes, at, 0)
        : ValueReader.of(wanted.get(0).type(), 0);
  }
}
