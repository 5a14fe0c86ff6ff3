package io.ksqlnode.plan.catalog;

import static io.ksqlnode.plan.select.Mistakes.refusal;

import io.ksqlnode.plan.select.Mistakes;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.Statement;
import io.ksqlnode.sql.tree.TypeName;
import io.ksqlnode.type.SqlType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Resolves types as written, with the names that CREATE TYPE gives. */
final class Types {
  private static final int MAX_DEPTH = 100;
  private static final int MAX_PARTS = 100_000;

  private final Outline outline;
  private final Diagnostics diagnostics;

  /** By position. Empty for one that was refused. */
  private final Map<Integer, Optional<SqlType>> declared = new HashMap<>();

  private final Set<Integer> inProgress = new HashSet<>();

  Types(Outline outline, Diagnostics diagnostics) {
    this.outline = outline;
    this.diagnostics = diagnostics;
  }

  /** A type as it is meant by the statement at a position. */
  SqlType at(TypeName type, int position) {
    SqlType resolved = type.resolve(name -> named(name, position));
    // Names let a few lines stand for a type of any size.
    if (partsLeft(resolved, MAX_DEPTH, MAX_PARTS) < 0) {
      throw tooLarge(type.span());
    }
    return resolved;
  }

  /** The type that the CREATE TYPE at a position declares, unless that has a mistake. */
  Optional<SqlType> declaredAt(int position) {
    Optional<SqlType> known = declared.get(position);
    if (known == null) {
      TypeName type = ((Statement.CreateType) outline.statement(position)).type();
      inProgress.add(position);
      known = diagnostics.attempt(() -> at(type, position));
      inProgress.remove(position);
      declared.put(position, known);
    }
    return known;
  }

  /** The names that are left at the end of the script. */
  Map<String, SqlType> remaining() {
    Map<String, SqlType> all = new TreeMap<>();
    for (String name : outline.types().names()) {
      outline.types().last(name).flatMap(this::declaredAt).ifPresent(type -> all.put(name, type));
    }
    return all;
  }

  private SqlType named(Name name, int position) {
    History history = outline.types();
    int declaration =
        history.at(name.text(), position).orElseThrow(() -> outline.unknownType(name));
    if (inProgress.contains(declaration)) {
      throw refusal(
          "circular-type", name + " contains itself", name.span(), "a type cannot be recursive");
    }
    if (inProgress.size() > MAX_DEPTH) {
      throw tooLarge(name.span());
    }
    return declaredAt(declaration).orElseThrow(Mistakes::alreadyReported);
  }

  private static int partsLeft(SqlType type, int depth, int allowed) {
    int left = depth < 0 ? -1 : allowed - 1;
    for (SqlType part : SqlType.partsOf(type)) {
      left = left < 0 ? left : partsLeft(part, depth - 1, left);
    }
    return left;
  }

  private static DiagnosticException tooLarge(Span span) {
    String message = "a type can be at most %d deep, and have at most %d parts";
    return refusal("type-too-large", message.formatted(MAX_DEPTH, MAX_PARTS), span, "flatten it");
  }
}
