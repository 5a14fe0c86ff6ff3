package io.ksqlnode.streams.aggregate;

import io.ksqlnode.function.aggregate.Accumulator;
import io.ksqlnode.function.aggregate.BoundAggregate;
import io.ksqlnode.plan.node.Aggregate;
import io.ksqlnode.streams.flow.Cache;
import io.ksqlnode.streams.flow.Version;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;

/** Makes the groups of an aggregate, and is their stored form. */
final class GroupForm implements Cache.Form<Group> {
  private final BoundAggregate[] functions;

  GroupForm(Aggregate node) {
    functions = node.calls().stream().map(Aggregate.Call::function).toArray(BoundAggregate[]::new);
  }

  Group empty() {
    Accumulator[] accumulators = new Accumulator[functions.length];
    for (int i = 0; i < functions.length; i++) {
      accumulators[i] = functions[i].accumulators().get();
    }
    return new Group(accumulators);
  }

  @Override
  public Group read(ByteSource in) {
    Version.check(in);
    Group group = empty();
    group.time = in.readUnsigned();
    group.readAccumulators(in);
    return group;
  }

  @Override
  public void write(Group group, ByteSink out) {
    Version.write(out);
    out.writeUnsigned(group.time);
    group.writeAccumulators(out);
  }

  @Override
  public int weigh(Group group) {
    return group.weight();
  }
}
