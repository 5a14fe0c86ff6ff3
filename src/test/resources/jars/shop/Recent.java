package com.acme;

import io.confluent.ksql.function.udaf.TableUdaf;
import io.confluent.ksql.function.udaf.UdafDescription;
import io.confluent.ksql.function.udaf.UdafFactory;
import io.confluent.ksql.schema.ksql.SqlArgument;
import io.confluent.ksql.schema.ksql.types.SqlType;
import io.confluent.ksql.schema.ksql.types.SqlTypes;
import java.sql.Date;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

@UdafDescription(name = "recent", description = "The last few values.")
public class Recent<T> implements TableUdaf<T, List<T>, List<T>> {
  private final long count;
  private SqlType list;

  private Recent(long count) {
    this.count = count;
  }

  @UdafFactory(description = "For any type.")
  public static <T> TableUdaf<T, List<T>, List<T>> create(long count) {
    if (count < 1) {
      throw new IllegalArgumentException("count must be positive");
    }
    return new Recent<>(count);
  }

  @UdafFactory(description = "As many as a date has days since 1970.")
  public static <T> TableUdaf<T, List<T>, List<T>> create(Date count) {
    return create(TimeUnit.MILLISECONDS.toDays(count.getTime()));
  }

  @Override
  public void initializeTypeArguments(List<SqlArgument> arguments) {
    list = SqlTypes.array(arguments.get(0).getSqlTypeOrThrow());
  }

  @Override
  public Optional<SqlType> getAggregateSqlType() {
    return Optional.of(list);
  }

  @Override
  public Optional<SqlType> getReturnSqlType() {
    return Optional.of(list);
  }

  @Override
  public List<T> initialize() {
    return new ArrayList<>();
  }

  @Override
  public List<T> aggregate(T value, List<T> values) {
    values.add(value);
    if (value == null) {
      throw new NullPointerException();
    }
    return values.subList((int) Math.max(0, values.size() - count), values.size());
  }

  @Override
  public List<T> undo(T value, List<T> values) {
    values.remove(value);
    return values;
  }

  @Override
  public List<T> merge(List<T> first, List<T> second) {
    first.addAll(second);
    return first;
  }

  @Override
  public List<T> map(List<T> values) {
    return values;
  }
}
