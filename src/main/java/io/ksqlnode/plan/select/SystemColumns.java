package io.ksqlnode.plan.select;

import io.ksqlnode.plan.node.KeyWindow;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.stream.Stream;

/** The columns that a record has without their being declared. */
public final class SystemColumns {
  public static final Field ROWTIME = PlanNode.TIME;
  static final Field ROWPARTITION = new Field("ROWPARTITION", SqlType.INTEGER);
  static final Field ROWOFFSET = new Field("ROWOFFSET", SqlType.BIGINT);

  private SystemColumns() {}

  /** Whether no declared or selected column may have this name. */
  public static boolean isReserved(String name) {
    return isWindowBound(name)
        || Stream.of(ROWTIME, ROWPARTITION, ROWOFFSET).anyMatch(field -> field.name().equals(name));
  }

  public static boolean isWindowBound(String name) {
    return name.equals(KeyWindow.START.name()) || name.equals(KeyWindow.END.name());
  }
}
