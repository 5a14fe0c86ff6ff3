package io.ksqlnode.function;

import io.ksqlnode.function.Signature.Parameter;
import io.ksqlnode.type.SqlType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Reads the signatures that built-in functions are declared with. */
final class SignatureParser {
  private static final Pattern TOKEN = Pattern.compile("\\w+|->|=>|\\.\\.\\.|\\S");

  private final String text;
  private final Deque<String> tokens = new ArrayDeque<>();

  SignatureParser(String text) {
    this.text = text;
    TOKEN.matcher(text).results().forEach(token -> tokens.add(token.group()));
  }

  Signature signature() {
    String name = tokens.remove();
    expect("(");
    List<Parameter> parameters = list(() -> new Parameter(tokens.remove(), type(), accept("...")));
    return new Signature(name, parameters, typeAfter("->"));
  }

  private TypePattern type() {
    String word = tokens.remove();
    return switch (word) {
      case "(" -> new TypePattern.LambdaOf(list(this::type), typeAfter("=>"));
      case "ARRAY" -> closed(new TypePattern.ArrayOf(typeAfter("<")));
      case "MAP" -> closed(new TypePattern.MapOf(typeAfter("<"), typeAfter(",")));
      case "ANY" -> new TypePattern.Any();
      case "UNIT" -> new TypePattern.Unit();
      case "DECIMAL" -> TypePattern.DECIMAL;
      case "INT" -> new TypePattern.Exact(SqlType.INTEGER);
      default ->
          word.length() == 1
              ? new TypePattern.Variable(word)
              : new TypePattern.Exact(new SqlType.Primitive(SqlType.Kind.valueOf(word)));
    };
  }

  private TypePattern typeAfter(String token) {
    expect(token);
    return type();
  }

  private TypePattern closed(TypePattern type) {
    expect(">");
    return type;
  }

  private <T> List<T> list(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    while (!accept(")")) {
      if (!items.isEmpty()) {
        expect(",");
      }
      items.add(item.get());
    }
    return List.copyOf(items);
  }

  private boolean accept(String token) {
    boolean found = token.equals(tokens.peek());
    if (found) {
      tokens.remove();
    }
    return found;
  }

  private void expect(String token) {
    if (!accept(token)) {
      throw new IllegalArgumentException("expected " + token + " in the signature " + text);
    }
  }
}
