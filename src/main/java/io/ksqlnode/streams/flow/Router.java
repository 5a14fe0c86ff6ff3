package io.ksqlnode.streams.flow;

import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.Row;
import java.util.List;
import java.util.function.Supplier;
import org.apache.kafka.common.utils.Utils;

/**
 * Says which partition a row belongs in. State lies where rows were sent, so this never changes.
 */
@FunctionalInterface
public interface Router {
  int partition(Row row, int partitions);

  /** Where Kafka's producer puts a record with this key. */
  static int ofKey(byte[] key, int partitions) {
    return Utils.toPositive(Utils.murmur2(key)) % partitions;
  }

  /** Routes by the binary form of some of a row's columns. */
  static Supplier<Router> byColumns(List<Field> columns, List<Integer> keys) {
    return () -> {
      KeyColumns key = new KeyColumns(columns, keys);
      ByteSink bytes = new ByteSink();
      return (row, partitions) -> ofKey(key.write(row, bytes.reset()).toByteArray(), partitions);
    };
  }
}
