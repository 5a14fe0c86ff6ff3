package io.ksqlnode.function;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads the functions that a class declares with {@link Sql}. */
public final class Declarations {
  private Declarations() {}

  private record Declared(Signature signature, Method method) {}

  public static List<SqlFunction> in(String category, Class<?>... types) {
    Map<String, List<Declared>> byName = new TreeMap<>();
    for (Method method : Stream.of(types).flatMap(type -> Stream.of(type.getMethods())).toList()) {
      Sql sql = method.getAnnotation(Sql.class);
      for (String text : sql == null ? new String[0] : sql.value()) {
        Signature signature = Signature.parse(text);
        byName
            .computeIfAbsent(signature.name(), name -> new ArrayList<>())
            .add(new Declared(signature, method));
      }
    }
    List<SqlFunction> functions = new ArrayList<>();
    byName.forEach((name, overloads) -> functions.add(function(name, category, overloads)));
    return functions;
  }

  private static SqlFunction function(String name, String category, List<Declared> declared) {
    Sql.Doc doc =
        declared.stream()
            .map(overload -> overload.method.getAnnotation(Sql.Doc.class))
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow(() -> new IllegalArgumentException(name + " has no @Doc"));
    boolean table = declared.get(0).method.getAnnotation(Sql.class).table();
    return new SqlFunction(
        name,
        table ? SqlFunction.Kind.TABLE : SqlFunction.Kind.SCALAR,
        new Description(category, doc.text(), doc.example(), doc.result()),
        declared.stream()
            .sorted(
                Comparator.<Declared>comparingInt(each -> each.signature.parameters().size())
                    .thenComparing(each -> each.signature.toString()))
            .map(
                each -> new Overload(each.signature, new MethodBinder(each.signature, each.method)))
            .toList());
  }
}
