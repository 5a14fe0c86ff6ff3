package io.ksqlnode.format;

import io.ksqlnode.type.Field;
import java.util.List;
import java.util.Optional;

/** A part without columns: whatever bytes come are ignored, and null is written. */
final class NoneFormat implements Format, Codec {
  @Override
  public String name() {
    return "NONE";
  }

  @Override
  public Wrapping wrapping() {
    return Wrapping.NEVER;
  }

  @Override
  public Optional<String> refusal(Encoding encoding) {
    return encoding.fields().stream()
        .findFirst()
        .map(column -> "NONE holds no columns, so " + column + " needs another format");
  }

  @Override
  public Codec codec(Encoding encoding) {
    return this;
  }

  @Override
  public RowReader reader(List<Field> wanted, int first) {
    return (bytes, length, headers, row) -> true;
  }

  @Override
  public RowWriter writer(int first) {
    return row -> null;
  }
}
