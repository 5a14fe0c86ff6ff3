package io.ksqlnode.function.aggregate;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;

/** EARLIEST_BY_OFFSET or LATEST_BY_OFFSET of one value. */
final class ValueByOffset extends SingleValue {
  private static final long NO_ROW = -1;

  private final boolean latest;
  private final boolean ignoreNulls;
  private long sequence = NO_ROW;

  ValueByOffset(SqlType type, boolean latest, boolean ignoreNulls) {
    super(type);
    this.latest = latest;
    this.ignoreNulls = ignoreNulls;
  }

  @Override
  public void add(Row row, int first, Context context) {
    boolean wanted = (latest || sequence == NO_ROW) && !(ignoreNulls && row.isNull(first));
    if (wanted && keep(row, first, context)) {
      sequence = context.sequence();
    }
  }

  @Override
  public void merge(Accumulator other, Context context) {
    ValueByOffset that = (ValueByOffset) other;
    boolean wins = latest ? that.sequence >= sequence : that.sequence < sequence;
    if (that.sequence != NO_ROW && (sequence == NO_ROW || wins)) {
      keep(that.asRow(context), 0, context);
      sequence = that.sequence;
    }
  }

  @Override
  public void write(ByteSink out) {
    out.writeSigned(sequence);
    super.write(out);
  }

  @Override
  public void read(ByteSource in) {
    sequence = in.readSigned();
    super.read(in);
  }
}
