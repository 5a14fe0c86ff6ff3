package io.ksqlnode.plan.catalog;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/** Puts things after those that they depend on, and otherwise leaves them as they are. */
final class DependencyOrder {
  private record Visit(int item, Iterator<Integer> dependencies) {}

  private DependencyOrder() {}

  /** In a cycle, the item that was reached first comes last. A long chain needs no deep stack. */
  static List<Integer> of(Collection<Integer> items, IntFunction<List<Integer>> dependencies) {
    List<Integer> order = new ArrayList<>();
    Set<Integer> seen = new HashSet<>();
    Deque<Visit> path = new ArrayDeque<>();
    Iterator<Integer> roots = items.iterator();
    while (roots.hasNext() || !path.isEmpty()) {
      Iterator<Integer> pending = path.isEmpty() ? roots : path.element().dependencies();
      if (!pending.hasNext()) {
        order.add(path.pop().item());
        continue;
      }
      int next = pending.next();
      if (seen.add(next)) {
        path.push(new Visit(next, dependencies.apply(next).iterator()));
      }
    }
    return order;
  }
}
