package io.ksqlnode.function;

import java.util.Collection;
import java.util.Collections;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** The functions that queries may call, by name in any letter case. It never changes. */
public final class FunctionCatalog {
  public static final FunctionCatalog EMPTY = new FunctionCatalog(new TreeMap<>());

  private final SortedMap<String, SqlFunction> functions;

  private FunctionCatalog(SortedMap<String, SqlFunction> functions) {
    this.functions = Collections.unmodifiableSortedMap(functions);
  }

  /** These functions and some more, whose names must be new. */
  public FunctionCatalog with(Collection<SqlFunction> more) {
    SortedMap<String, SqlFunction> all = new TreeMap<>(functions);
    for (SqlFunction function : more) {
      if (all.putIfAbsent(function.name(), function) != null) {
        throw new IllegalArgumentException("there is already a function " + function.name());
      }
    }
    return new FunctionCatalog(all);
  }

  public Optional<SqlFunction> find(String name) {
    return Optional.ofNullable(functions.get(name.toUpperCase(Locale.ROOT)));
  }

  public boolean is(String name, SqlFunction.Kind kind) {
    return find(name).filter(function -> function.kind() == kind).isPresent();
  }

  /** In order. A misspelt name's suggestion comes from these. */
  public Set<String> names() {
    return functions.keySet();
  }

  /** In the order of their names. */
  public Collection<SqlFunction> all() {
    return functions.values();
  }
}
