package io.confluent.ksql.util;

import java.util.Objects;
import org.jspecify.annotations.NullUnmarked;
import org.jspecify.annotations.Nullable;

/** The input of an aggregate function of two columns. */
@NullUnmarked
public class Pair<L, R> {
  public final L left;
  public final R right;

  public Pair(L left, R right) {
    this.left = left;
    this.right = right;
  }

  public static <L, R> Pair<L, R> of(L left, R right) {
    return new Pair<>(left, right);
  }

  public L getLeft() {
    return left;
  }

  public R getRight() {
    return right;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Pair<?, ?> that
        && Objects.equals(left, that.left)
        && Objects.equals(right, that.right);
  }

  @Override
  public final int hashCode() {
    return Objects.hash(left, right);
  }
}
