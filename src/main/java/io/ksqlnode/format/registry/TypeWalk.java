package io.ksqlnode.format.registry;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Supplier;

/** Keeps the walk from a schema to its SQL type finite. One serves a single walk. */
public final class TypeWalk {
  private static final int MAX_DEPTH = 250;
  private static final int MAX_NODES = 100_000;

  private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());
  private int nodes;

  /** Walks the inside of a node of the schema, which the field at {@code path} has for its type. */
  public <T> T into(Object node, String path, Supplier<T> inside) {
    if (!open.add(node)) {
      throw unsupported(path, "is recursive");
    }
    if (open.size() > MAX_DEPTH) {
      throw unsupported(path, "is nested more than " + MAX_DEPTH + " deep");
    }
    if (++nodes > MAX_NODES) {
      throw unsupported(path, "takes the schema past " + MAX_NODES + " fields");
    }
    T type = inside.get();
    open.remove(node);
    return type;
  }

  public static SchemaException unsupported(String path, String problem) {
    String what = path.isEmpty() ? "the schema" : "the field " + path;
    return new SchemaException(
        what + " " + problem + ", so it has no SQL type. List the columns that you need");
  }
}
