package io.ksqlnode.plan.expression;

import io.ksqlnode.function.Bound;
import java.util.List;

/** The overload that a call chose, and its arguments as that overload takes them. */
public record BoundArguments<B extends Bound>(B bound, List<Expr> arguments) {}
