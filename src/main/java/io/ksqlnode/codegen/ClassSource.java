package io.ksqlnode.codegen;

import static java.util.stream.Collectors.joining;

import io.ksqlnode.function.Lambda;
import io.ksqlnode.function.operator.Arithmetic;
import io.ksqlnode.function.operator.Composites;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.Ordering;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.Text;
import java.lang.reflect.Constructor;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.SimpleCompiler;

/**
 * A class being written. Whatever a user wrote reaches it through the array {@code data}, and never
 * as source text.
 */
final class ClassSource {
  /**
   * Source text longer than this moves to a method of its own. A character makes under a byte of
   * code and a method holds few such pieces, so it stays below the 8,000 bytes that HotSpot
   * compiles.
   */
  private static final int MAX_PIECE = 2_000;

  private static final String PARAMETERS = "final Row in, final RowOutput out";
  private static final List<Class<?>> IMPORTS =
      List.of(
          Arithmetic.class,
          Arrays.class,
          BigDecimal.class,
          Blob.class,
          Composites.class,
          Failures.class,
          Lambda.class,
          List.class,
          Map.class,
          Ordering.class,
          Row.class,
          RowOutput.class,
          Text.class,
          Zip.class);
  private static final String TEMPLATE =
      """
      %s
      public final class Program implements %s {
        final Object[] data;
        boolean wasNull;
        public Program(Object[] data) { this.data = data; }
        public %s(%s) { %s }
        %s
      }
      """;

  private final StringBuilder members = new StringBuilder();
  private final List<Supplier<?>> data = new ArrayList<>();
  private int names;

  static String nameOf(Class<?> type) {
    boolean imported = IMPORTS.contains(type) || type.getPackageName().equals("java.lang");
    return imported ? type.getSimpleName() : type.getCanonicalName();
  }

  String newName() {
    return "v" + names++;
  }

  Slot local(Form form) {
    return new Slot(newName(), form);
  }

  /** For a value that code in other methods reads. */
  Slot field(Form form) {
    Slot field = local(form);
    members.append(field.declaration()).append('\n');
    return field;
  }

  /** An expression for a value that all instances share. */
  String constant(Class<?> type, Object value) {
    return state(type, () -> value);
  }

  /** An expression for a value that each instance makes once. */
  String state(Class<?> type, Supplier<?> factory) {
    data.add(factory);
    return new Form(type).unbox("data[" + (data.size() - 1) + "]");
  }

  /** Adds a method that takes {@code in} and {@code out}, and returns its name. */
  String method(String result, String body) {
    return method(result, "", body);
  }

  /** The same, with more parameters, each after a comma. */
  String method(String result, String more, String body) {
    String name = "m" + names++;
    members.append("%s %s(%s%s) {\n%s}\n".formatted(result, name, PARAMETERS, more, body));
    return name;
  }

  /** The code, or a call of it if it is long. */
  Code bounded(Code code) {
    if (code.statements().length() <= MAX_PIECE) {
      return code;
    }
    String body =
        "%s wasNull = %s; return %s;".formatted(code.statements(), code.isNull(), code.value());
    Slot result = local(code.form());
    return result.filledBy(result.set(method(code.form().name(), body) + "(in, out)", "wasNull"));
  }

  /** Statements that fill the local {@code target}, or calls of them if they are long. */
  String sequence(List<String> steps, String targetType, String target) {
    if (steps.stream().mapToInt(String::length).sum() <= MAX_PIECE) {
      return String.join("", steps);
    }
    List<String> calls = new ArrayList<>();
    StringBuilder body = new StringBuilder();
    for (int i = 0; i < steps.size(); i++) {
      body.append(steps.get(i));
      if (body.length() > MAX_PIECE || i == steps.size() - 1) {
        String parameters = ", " + targetType + " " + target;
        calls.add(method("void", parameters, body.toString()) + "(in, out, " + target + ");");
        body.setLength(0);
      }
    }
    return sequence(calls, targetType, target);
  }

  /** Compiles the class, with the one method of its interface. */
  <T> Supplier<T> load(Class<T> contract, String resultAndName, String body) {
    String imports =
        IMPORTS.stream().map(type -> "import " + type.getName() + ";").collect(joining());
    Constructor<?> constructor =
        compile(
            TEMPLATE.formatted(
                imports, contract.getName(), resultAndName, PARAMETERS, body, members));
    List<Supplier<?>> factories = List.copyOf(data);
    return () -> contract.cast(instantiate(constructor, factories));
  }

  private static Constructor<?> compile(String text) {
    SimpleCompiler compiler = new SimpleCompiler();
    compiler.setParentClassLoader(ClassSource.class.getClassLoader());
    try {
      compiler.cook(text);
      return compiler.getClassLoader().loadClass("Program").getConstructor(Object[].class);
    } catch (CompileException | ReflectiveOperationException e) {
      throw new IllegalStateException("generated code does not compile", e);
    }
  }

  private static Object instantiate(Constructor<?> constructor, List<Supplier<?>> factories) {
    try {
      return constructor.newInstance((Object) factories.stream().map(Supplier::get).toArray());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
