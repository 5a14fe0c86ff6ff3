package io.ksqlnode.plan;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.plan.node.PlanNode;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.tree.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A persistent query.
 *
 * @param root has the shape of the sink, but for names
 * @param timestamp a BIGINT over the root's row, for the record's timestamp, if the sink has a
 *     TIMESTAMP column
 * @param settings those of the node, with the SETs that are in force at the statement
 */
public record Query(
    String id,
    int revision,
    PlanNode root,
    Source sink,
    @Nullable Expr timestamp,
    Settings settings,
    Statement statement) {

  /** The sources that it reads, each once. A new sink has as many partitions as the first. */
  public List<Source> sources() {
    return root.sources();
  }

  Query withRoot(PlanNode other) {
    return new Query(id, revision, other, sink, timestamp, settings, statement);
  }
}
