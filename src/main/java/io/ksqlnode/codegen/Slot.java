package io.ksqlnode.codegen;

/** A local or a field that holds a value or NULL. A primitive has a flag beside it for that. */
record Slot(String name, Form form) {
  /** It starts as NULL. */
  String declaration() {
    String value = form.name() + " " + name + " = " + form.zero() + ";";
    return form.isPrimitive() ? value + "boolean " + isNull() + " = true;" : value;
  }

  /** Declares it as a local, for these statements to fill. */
  Code filledBy(String statements) {
    return read().after(declaration() + statements + "\n");
  }

  Code read() {
    return new Code("", isNull(), name, form);
  }

  /** From a Java expression of its own form. */
  String set(String value) {
    return set(value, Code.NEVER);
  }

  /** Evaluates the code into it. */
  String set(Code code) {
    return code.statements() + set(code.value(), code.isNull());
  }

  String set(String value, String isNull) {
    return name + " = " + value + ";" + (form.isPrimitive() ? isNull() + " = " + isNull + ";" : "");
  }

  /** From a Java expression that gives an object or null. */
  String setBoxed(String object) {
    if (!form.isPrimitive()) {
      return set(form.cast(Form.OBJECT.cast(object)));
    }
    return "{Object boxed = %s; %s = boxed == null; if (boxed != null) %s = %s;}"
        .formatted(object, isNull(), name, form.unbox("boxed"));
  }

  private String isNull() {
    return form.isPrimitive() ? name + "Null" : "(" + name + " == null)";
  }
}
