package io.ksqlnode.codegen;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * The source text of one expression. It refers only to its own locals, to fields, and to {@code in}
 * and {@code out}, so it can be moved to a method of its own.
 *
 * @param statements run once, before the other two are read
 * @param isNull {@link #NEVER}, or a cheap test
 * @param value cheap to read, and meaningless for a primitive that is NULL
 */
record Code(String statements, String isNull, String value, Form form) {
  static final String NEVER = "false";

  static String statementsOf(List<Code> all) {
    return all.stream().map(Code::statements).collect(joining());
  }

  static String anyNull(List<Code> all) {
    List<String> tests = all.stream().filter(Code::isNullable).map(Code::isNull).toList();
    return tests.isEmpty() ? NEVER : "(" + String.join(" || ", tests) + ")";
  }

  /** A statement that runs the body only if none is NULL. */
  static String unlessNull(List<Code> all, String body) {
    String anyNull = anyNull(all);
    return (anyNull.equals(NEVER) ? "" : "if (!" + anyNull + ") ") + "{" + body + "}";
  }

  boolean isNullable() {
    return !isNull.equals(NEVER);
  }

  /** The same value, for where the statements have already run. */
  Code evaluated() {
    return new Code("", isNull, value, form);
  }

  Code after(String earlier) {
    return new Code(earlier + statements, isNull, value, form);
  }

  String isTrue() {
    return isNullable() ? "(!" + isNull + " && " + value + ")" : value;
  }

  /** The value as a Java type: a primitive as it is, and anything else boxed or null. */
  String as(Class<?> type) {
    Form wanted = new Form(type);
    if (wanted.isPrimitive() || !form.isPrimitive()) {
      return wanted.equals(form) ? value : wanted.cast(value);
    }
    String boxed = form.box(value);
    return wanted.cast(isNullable() ? "(" + isNull + " ? null : " + boxed + ")" : boxed);
  }

  /** A statement that evaluates it into a column of the row {@code to}. */
  String storeAt(int column) {
    String store = "to.set" + form.accessor() + "(" + column + ", " + value + ");";
    if (form.isPrimitive() && isNullable()) {
      store = "if (" + isNull + ") to.setNull(" + column + "); else " + store;
    }
    return "{" + statements + store + "}\n";
  }
}
