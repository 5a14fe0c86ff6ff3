package io.ksqlnode.streams.aggregate;

import io.ksqlnode.streams.flow.Store;
import io.ksqlnode.streams.flow.TaskContext;
import io.ksqlnode.streams.flow.Version;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A store whose values may be larger than a changelog record. Such a value lies in pieces, and its
 * own key holds a zero, which no {@link Version} is, and their number. A key that is already in the
 * store must be read before it is written, as a cache does.
 */
final class SplitStore implements Store {
  /** With a piece, a key of this size fits a record. */
  static final int MAX_KEY_BYTES = TaskContext.MAX_STATE_BYTES * 2 / 5;

  private static final int PIECE_BYTES = TaskContext.MAX_STATE_BYTES / 2;
  private static final int SPLIT = 0;

  private final Store store;

  /** The number of pieces of each split value that has been seen, so that none is left behind. */
  private final Map<Blob, Integer> pieces = new HashMap<>();

  SplitStore(Store store) {
    this.store = store;
  }

  @Override
  public byte @Nullable [] get(byte[] key) {
    byte[] value = store.get(key);
    return value == null ? null : whole(key, value);
  }

  @Override
  public void scan(byte[] from, byte[] to, BiPredicate<byte[], byte[]> visitor) {
    store.scan(from, to, (key, value) -> visitor.test(key, whole(key, value)));
  }

  private byte[] whole(byte[] key, byte[] value) {
    if (value[0] != SPLIT) {
      return value;
    }
    int count = new ByteSource(value, 1, value.length).readSize();
    pieces.put(Blob.of(key), count);
    ByteSink whole = new ByteSink();
    for (int i = 0; i < count; i++) {
      whole.write(Objects.requireNonNull(store.get(pieceKey(key, i))));
    }
    return whole.toByteArray();
  }

  @Override
  public void put(byte[] key, byte @Nullable [] value) {
    Integer before = pieces.isEmpty() ? null : pieces.remove(Blob.of(key));
    int count = 0;
    if (value == null || value.length <= PIECE_BYTES) {
      store.put(key, value);
    } else {
      count = split(key, value);
    }
    for (int i = count; before != null && i < before; i++) {
      store.put(pieceKey(key, i), null);
    }
  }

  private int split(byte[] key, byte[] value) {
    int count = 0;
    for (int at = 0; at < value.length; at += PIECE_BYTES) {
      int end = Math.min(at + PIECE_BYTES, value.length);
      store.put(pieceKey(key, count++), Arrays.copyOfRange(value, at, end));
    }
    ByteSink head = new ByteSink();
    head.writeByte(SPLIT);
    head.writeUnsigned(count);
    store.put(key, head.toByteArray());
    pieces.put(Blob.of(key), count);
    return count;
  }

  private static byte[] pieceKey(byte[] key, int number) {
    return Prefix.under(Prefix.PIECE, key, number).toByteArray();
  }
}
