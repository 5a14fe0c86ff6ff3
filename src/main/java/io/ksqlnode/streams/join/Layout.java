package io.ksqlnode.streams.join;

import io.ksqlnode.codegen.RowCondition;
import io.ksqlnode.codegen.RowPrograms;
import io.ksqlnode.plan.node.Join;
import io.ksqlnode.plan.node.Shape;
import io.ksqlnode.streams.flow.Event;
import io.ksqlnode.streams.flow.TaskContext;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the tasks of one join share. */
record Layout(Join join, @Nullable Supplier<RowCondition> condition) {
  /** The sides, as {@link Event#side} numbers them. */
  static final int LEFT = 0;

  static final int RIGHT = 1;

  Layout(Join join) {
    this(join, join.condition() == null ? null : RowPrograms.condition(join.condition()));
  }

  static int other(int side) {
    return LEFT + RIGHT - side;
  }

  static List<Integer> keyOf(Shape shape) {
    return IntStream.range(0, shape.keyCount()).boxed().toList();
  }

  /** Each side's input, by its number. */
  Input[] inputs(TaskContext context) {
    return new Input[] {
      new Input(join.left(), join.type().keepsLeft(), context),
      new Input(join.right(), join.type().keepsRight(), context)
    };
  }
}
