package io.ksqlnode.streams.memory;

import io.ksqlnode.streams.flow.Store;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** A store on the heap, which can take back what was written since its last commit. */
public final class MemoryStore implements Store {
  private final NavigableMap<byte[], byte[]> entries = new TreeMap<>(Arrays::compareUnsigned);
  private final Deque<Overwritten> undo = new ArrayDeque<>();

  private record Overwritten(byte[] key, byte @Nullable [] value) {}

  @Override
  public byte @Nullable [] get(byte[] key) {
    return entries.get(key);
  }

  @Override
  public void put(byte[] key, byte @Nullable [] value) {
    undo.push(new Overwritten(key, set(key, value)));
  }

  @Override
  public void scan(byte[] from, byte[] to, BiPredicate<byte[], byte[]> visitor) {
    Map.Entry<byte[], byte[]> entry = entries.ceilingEntry(from);
    while (entry != null
        && Arrays.compareUnsigned(entry.getKey(), to) < 0
        && visitor.test(entry.getKey(), entry.getValue())) {
      entry = entries.higherEntry(entry.getKey());
    }
  }

  /** All that it holds, in order. */
  public NavigableMap<byte[], byte[]> entries() {
    return Collections.unmodifiableNavigableMap(entries);
  }

  public void commit() {
    undo.clear();
  }

  void abort() {
    undo.forEach(overwritten -> set(overwritten.key(), overwritten.value()));
    undo.clear();
  }

  private byte @Nullable [] set(byte[] key, byte @Nullable [] value) {
    return value == null ? entries.remove(key) : entries.put(key, value);
  }
}
