package io.ksqlnode.plan;

import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.sql.tree.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The row of an INSERT ... VALUES.
 *
 * @param values a constant expression for each column of the target's {@link Source#shape}
 * @param timestamp a constant BIGINT, if ROWTIME was given
 */
public record InsertedRow(
    Source target, List<Expr> values, @Nullable Expr timestamp, Statement statement) {}
