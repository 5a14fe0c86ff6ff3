package io.ksqlnode.query.output;

import com.fasterxml.jackson.databind.node.TextNode;
import io.ksqlnode.format.json.JsonWriter;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** An object on each line, with values as the format JSON writes them. */
final class JsonLines implements Printer {
  private static final Text DELETED = Text.of(",\"$deleted\":true");

  private final List<Member> members = new ArrayList<>();
  private final Buffer buffer;

  private record Member(Text label, int column, JsonWriter writer, boolean document) {}

  JsonLines(List<Field> columns, int first, Set<Field> documents, Buffer buffer) {
    this.buffer = buffer;
    for (Field field : columns) {
      int column = first + members.size();
      String label = (members.isEmpty() ? "{" : ",") + new TextNode(field.name()) + ":";
      JsonWriter writer = new JsonWriter(List.of(field), false, column);
      members.add(new Member(Text.of(label), column, writer, documents.contains(field)));
    }
  }

  @Override
  public void print(Row row) {
    writeMembers(row);
    end();
  }

  @Override
  public void printDeleted(Row row) {
    writeMembers(row);
    buffer.bytes.write(DELETED);
    end();
  }

  @Override
  public void flush() {
    buffer.flush();
  }

  private void writeMembers(Row row) {
    ByteSink out = buffer.bytes;
    int start = out.size();
    for (Member member : members) {
      out.write(member.label);
      if (member.document && !row.isNull(member.column)) {
        out.write((Text) row.getObject(member.column));
      } else {
        member.writer.write(row, out);
      }
    }
    // JSON lets some control characters stand raw in a string.
    Visible.escape(out, start);
  }

  private void end() {
    buffer.bytes.writeByte('}');
    buffer.endLine();
  }
}
