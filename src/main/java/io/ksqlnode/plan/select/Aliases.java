package io.ksqlnode.plan.select;

import io.ksqlnode.sql.tree.Expression;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes up the names of columns that have none, as ksqlDB does, avoiding those of the input. */
final class Aliases {
  private static final Pattern NUMBERED = Pattern.compile("_[0-9]+$");

  private final Set<String> taken;
  private int unnamed;

  Aliases(Set<String> inputColumns) {
    this.taken = new HashSet<>(inputColumns);
  }

  /** A field's name for {@code a->b}, and {@code KSQL_COL_n} for anything else. */
  String of(Expression expression) {
    if (expression instanceof Expression.Dereference dereference) {
      return like(dereference.field().text());
    }
    String alias;
    do {
      alias = "KSQL_COL_" + unnamed++;
    } while (!taken.add(alias));
    return alias;
  }

  /** The name if it is free, and otherwise the first that is free with a number at its end. */
  String like(String name) {
    String base = NUMBERED.matcher(name).replaceFirst("");
    String alias = name;
    for (int n = 1; !taken.add(alias); n++) {
      alias = base + "_" + n;
    }
    return alias;
  }
}
