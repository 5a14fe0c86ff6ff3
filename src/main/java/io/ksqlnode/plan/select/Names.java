package io.ksqlnode.plan.select;

import io.ksqlnode.plan.Source;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.TypeName;
import io.ksqlnode.type.SqlType;

/** What a statement's names mean where it stands. Both methods refuse an unknown one. */
public interface Names {
  Source source(Name name);

  SqlType type(TypeName name);
}
