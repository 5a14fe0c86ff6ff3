package io.ksqlnode.function.jar;

import io.confluent.ksql.function.udaf.TableUdaf;
import io.confluent.ksql.function.udaf.Udaf;
import io.ksqlnode.type.BinaryCodec;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A call of a user's aggregate function, on states in their stored form. Each step works on a new
 * copy, so one that fails halfway changes nothing. No bytes stand for the initial state.
 */
final class UdafCall {
  private final String name;
  private final ThreadLocal<Udaf<@Nullable Object, @Nullable Object, ?>> instances;
  private final UdafInput input;
  private final List<JavaForm> inputs;
  private final SqlType stateType;
  private final JavaForm stateForm;
  private final JavaForm resultForm;

  // The values that reach it were made for its type arguments.
  @SuppressWarnings({"unchecked", "ThreadLocalUsage"})
  UdafCall(
      String name,
      Supplier<Udaf<?, ?, ?>> factory,
      UdafInput input,
      List<SqlType> inputs,
      SqlType state,
      SqlType result) {
    this.name = name;
    this.instances =
        ThreadLocal.withInitial(() -> (Udaf<@Nullable Object, @Nullable Object, ?>) factory.get());
    this.input = input;
    this.inputs = inputs.stream().map(JavaForm::of).toList();
    this.stateType = state;
    this.stateForm = JavaForm.of(state);
    this.resultForm = JavaForm.of(result);
  }

  byte[] add(byte[] state, Row row, int first) {
    return encode(instances.get().aggregate(input(row, first), decode(state)));
  }

  byte[] undo(byte[] state, Row row, int first) {
    TableUdaf<@Nullable Object, @Nullable Object, ?> udaf =
        (TableUdaf<@Nullable Object, @Nullable Object, ?>) instances.get();
    return encode(udaf.undo(input(row, first), decode(state)));
  }

  byte[] merge(byte[] older, byte[] newer) {
    return encode(instances.get().merge(decode(older), decode(newer)));
  }

  @Nullable Object result(byte[] state) {
    return resultForm.sql(instances.get().map(decode(state)));
  }

  String name() {
    return name;
  }

  private @Nullable Object input(Row row, int first) {
    List<@Nullable Object> values = new ArrayList<>(inputs.size());
    for (int i = 0; i < inputs.size(); i++) {
      values.add(inputs.get(i).java(row.get(first + i)));
    }
    return input.from(values);
  }

  private @Nullable Object decode(byte[] state) {
    return state.length == 0
        ? instances.get().initialize()
        : stateForm.java(BinaryCodec.readValue(stateType, new ByteSource(state)));
  }

  private byte[] encode(@Nullable Object state) {
    ByteSink bytes = new ByteSink();
    BinaryCodec.writeValue(stateType, stateForm.sql(state), bytes);
    return bytes.toByteArray();
  }
}
