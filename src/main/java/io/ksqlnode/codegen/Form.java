package io.ksqlnode.codegen;

import io.ksqlnode.type.SqlType;
import java.lang.invoke.MethodType;
import java.util.Locale;

/** A Java type in which generated code holds values, and the source text for using it. */
record Form(Class<?> type) {
  static final Form BOOLEAN = new Form(boolean.class);
  static final Form OBJECT = new Form(Object.class);

  static Form of(SqlType type) {
    return new Form(type.kind().javaClass());
  }

  boolean isPrimitive() {
    return type.isPrimitive();
  }

  String name() {
    return ClassSource.nameOf(type);
  }

  String zero() {
    if (!isPrimitive()) {
      return "null";
    }
    return type == boolean.class ? "false" : "0";
  }

  /** What follows {@code get} and {@code set} in the names of a row's methods. */
  String accessor() {
    return isPrimitive()
        ? name().substring(0, 1).toUpperCase(Locale.ROOT) + name().substring(1)
        : "Object";
  }

  String cast(String value) {
    return "((" + name() + ") " + value + ")";
  }

  String box(String value) {
    return isPrimitive() ? boxed().name() + ".valueOf(" + value + ")" : value;
  }

  String unbox(String object) {
    return isPrimitive() ? boxed().cast(object) + "." + name() + "Value()" : cast(object);
  }

  private Form boxed() {
    return new Form(MethodType.methodType(type).wrap().returnType());
  }
}
