package io.ksqlnode.function.aggregate;

import com.dynatrace.hash4j.distinctcount.UltraLogLog;
import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.Slice;
import io.ksqlnode.type.SqlType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * COUNT_DISTINCT. Up to {@link #EXACT} values it keeps a 64-bit hash of each, and past that a
 * sketch of the same hashes.
 */
final class DistinctEstimate implements Accumulator.Commutative {
  static final int EXACT = 10_000;

  /** The sketch has 2^14 bytes, for a standard error of 0.6%. */
  private static final int PRECISION = 14;

  private static final Hasher64 HASHER = Hashing.xxh3_64();
  private static final long[] NO_HASHES = {};

  private final SqlType type;

  /** In ascending order, in the first {@code count} places. */
  private long[] hashes = NO_HASHES;

  private int count;
  private @Nullable UltraLogLog sketch;

  DistinctEstimate(SqlType type) {
    this.type = type;
  }

  @Override
  public void add(Row row, int first, Context context) {
    Object value = row.get(first);
    if (value != null) {
      Slice bytes = value instanceof Slice slice ? slice : Elements.encode(type, value);
      addHash(HASHER.hashBytesToLong(bytes.array(), bytes.offset(), bytes.length()));
    }
  }

  private void addHash(long hash) {
    int found = Arrays.binarySearch(hashes, 0, count, hash);
    if (found >= 0) {
      return;
    }
    if (sketch != null || count == EXACT) {
      sketch().add(hash);
      return;
    }
    if (count == hashes.length) {
      hashes = Arrays.copyOf(hashes, Math.min(2 * count + 2, EXACT));
    }
    int place = -found - 1;
    System.arraycopy(hashes, place, hashes, place + 1, count - place);
    hashes[place] = hash;
    count++;
  }

  /** The sketch, which takes the place of the hashes when it is first needed. */
  private UltraLogLog sketch() {
    if (sketch == null) {
      sketch = UltraLogLog.create(PRECISION);
      Arrays.stream(hashes, 0, count).forEach(sketch::add);
      hashes = NO_HASHES;
      count = 0;
    }
    return sketch;
  }

  @Override
  public void merge(Accumulator other, Context context) {
    DistinctEstimate that = (DistinctEstimate) other;
    if (that.sketch != null) {
      sketch().add(that.sketch);
    }
    Arrays.stream(that.hashes, 0, that.count).forEach(this::addHash);
  }

  @Override
  public void result(Row out, int column, Context context) {
    out.setLong(
        column,
        sketch == null
            ? count
            : Math.max(EXACT + 1, Math.round(sketch.getDistinctCountEstimate())));
  }

  @Override
  public void write(ByteSink out) {
    out.writeByte(sketch == null ? 0 : 1);
    if (sketch == null) {
      out.writeUnsigned(count);
      Arrays.stream(hashes, 0, count).forEach(out::writeFixedLong);
    } else {
      out.writeSized(Blob.of(sketch.getState()));
    }
  }

  @Override
  public void read(ByteSource in) {
    if (in.readByte() == 0) {
      count = in.readSize();
      hashes = new long[count];
      Arrays.setAll(hashes, index -> in.readFixedLong());
    } else {
      // The copy leaves the stored bytes as they are.
      sketch = UltraLogLog.wrap(in.readBlob().bytes()).copy();
    }
  }

  @Override
  public int size() {
    return 64 + (sketch == null ? hashes.length * Long.BYTES : 1 << PRECISION);
  }
}
