package io.confluent.ksql.function.udaf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullUnmarked;

/** The input of an aggregate function that takes any number of columns. */
@NullUnmarked
public final class VariadicArgs<T> implements Iterable<T> {
  private final List<T> values;

  public VariadicArgs(List<T> values) {
    this.values = Collections.unmodifiableList(new ArrayList<>(values));
  }

  public T get(int index) {
    return values.get(index);
  }

  public int size() {
    return values.size();
  }

  public boolean isEmpty() {
    return values.isEmpty();
  }

  public Stream<T> stream() {
    return values.stream();
  }

  @Override
  public Iterator<T> iterator() {
    return values.iterator();
  }
}
