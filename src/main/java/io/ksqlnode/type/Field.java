package io.ksqlnode.type;

import java.util.List;

/** A column of a row, or a field of a struct. */
public record Field(String name, SqlType type) {
  /** The position of the field with exactly this name, or -1. */
  public static int indexOf(List<Field> fields, String name) {
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).name.equals(name)) {
        return i;
      }
    }
    return -1;
  }

  public static List<String> names(List<Field> fields) {
    return fields.stream().map(Field::name).toList();
  }

  public static List<SqlType> types(List<Field> fields) {
    return fields.stream().map(Field::type).toList();
  }

  @Override
  public String toString() {
    return Identifiers.quoted(name) + " " + type;
  }
}
