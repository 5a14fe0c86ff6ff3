package io.ksqlnode.format.json;

import static io.ksqlnode.format.json.Member.NO_FIELD;

import io.ksqlnode.format.FormatException;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Reads the wanted fields of an object and skips the others. A field takes the last member that has
 * its name, or else the last whose name in upper case is its own.
 *
 * <p>Members are expected in the order of the object before, which is what makes the {@code filter}
 * benchmark fast. Any other order costs a look-up.
 */
final class ObjectReader {
  private final List<Field> fields;
  private final ValueReader[] readers;
  private final Members members;
  private final int depth;

  /** For each field, the last object that named it exactly. */
  private final long[] namedExactlyIn;

  /** By field. A later member may yet replace the value that did not fit. */
  private final Map<Integer, String> problems = new TreeMap<>();

  private long object;

  /** A reader of objects whose members lie inside {@code depth} arrays and objects. */
  ObjectReader(List<Field> fields, int depth) {
    this.fields = fields;
    this.readers =
        fields.stream().map(each -> ValueReader.of(each.type(), depth)).toArray(ValueReader[]::new);
    this.members = new Members(fields);
    this.depth = depth;
    this.namedExactlyIn = new long[fields.size()];
  }

  /** Fills the columns from {@code first} on from the object here, and returns where it ends. */
  int read(byte[] bytes, int start, Row row, int first) {
    begin(row, first);
    Member previous = members.start();
    int at = start;
    while (true) {
      Member member = previous.successor();
      if (member == null || !member.isAt(bytes, at)) {
        int name = at == start ? Syntax.firstItem(bytes, at, '}') : Syntax.nextItem(bytes, at, '}');
        if (name < 0) {
          reportProblem();
          return ~name;
        }
        member = members.find(bytes, at, name);
        previous.precede(member);
      }
      int value = Syntax.skipSpace(bytes, at + member.length());
      at =
          member.isWanted()
              ? readMember(member, bytes, value, row, first)
              : Syntax.skipValue(bytes, value, depth);
      previous = member;
    }
  }

  private void begin(Row row, int first) {
    object++;
    row.setNull(first, first + readers.length);
    if (!problems.isEmpty()) {
      problems.clear();
    }
  }

  private int readMember(Member member, byte[] bytes, int at, Row row, int first) {
    int exact = member.exactField();
    int upperCase = member.upperCaseField();
    int end = at;
    if (exact != NO_FIELD) {
      namedExactlyIn[exact] = object;
      end = readField(exact, bytes, at, row, first);
    }
    if (upperCase != NO_FIELD && namedExactlyIn[upperCase] != object) {
      end = readField(upperCase, bytes, at, row, first);
    }
    return end == at ? Syntax.skipValue(bytes, at, depth) : end;
  }

  /** Returns the position after the value, or {@code at} itself if it could not be read. */
  private int readField(int field, byte[] bytes, int at, Row row, int first) {
    if (!problems.isEmpty()) {
      problems.remove(field);
    }
    try {
      return readers[field].read(bytes, at, row, first + field);
    } catch (FormatException e) {
      problems.put(field, fields.get(field).name() + ": " + e.getMessage());
      return at;
    }
  }

  private void reportProblem() {
    if (!problems.isEmpty()) {
      throw new FormatException(problems.values().iterator().next());
    }
  }
}
