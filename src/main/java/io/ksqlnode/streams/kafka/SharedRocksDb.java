package io.ksqlnode.streams.kafka;

import java.util.Map;
import java.util.Objects;
import org.apache.kafka.streams.state.RocksDBConfigSetter;
import org.rocksdb.BlockBasedTableConfig;
import org.rocksdb.Options;

/** Makes every store draw on the node's one budget. Kafka Streams creates this by name. */
public final class SharedRocksDb implements RocksDBConfigSetter {
  /** The key under which the application's configuration holds the budget. */
  static final String BUDGET = "ksql-node.memory.budget";

  private static final long ARENA_BLOCK_BYTES = 64 * 1024;
  private static final double FILTER_SHARE_OF_WRITE_BUFFER = 0.02;

  @Override
  public void setConfig(String store, Options options, Map<String, Object> config) {
    MemoryBudget.Rocks rocks = ((MemoryBudget) Objects.requireNonNull(config.get(BUDGET))).rocks();
    BlockBasedTableConfig table = (BlockBasedTableConfig) options.tableFormatConfig();
    table.setBlockCache(rocks.cache());
    options.setTableFormatConfig(table);
    options.setWriteBufferManager(rocks.writeBuffers());
    // A small store then takes a small write buffer.
    options.setArenaBlockSize(ARENA_BLOCK_BYTES);
    // The heap answers for hot keys, so many reads are of new ones, which only a filter makes
    // cheap.
    options.setOptimizeFiltersForHits(false);
    options.setMemtableWholeKeyFiltering(true);
    options.setMemtablePrefixBloomSizeRatio(FILTER_SHARE_OF_WRITE_BUFFER);
  }

  @Override
  public void close(String store, Options options) {}
}
