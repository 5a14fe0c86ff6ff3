package io.ksqlnode.sql.tree;

import org.jspecify.annotations.Nullable;

/** What {@code ksql-node query} can be asked. */
public sealed interface Request {
  /** A bare SELECT. */
  record Rows(Query query) implements Request {}

  /** {@code PRINT topic [FROM BEGINNING] [INTERVAL n] [LIMIT n]}. The topic keeps its case. */
  record Print(String topic, boolean fromBeginning, int interval, @Nullable Integer limit)
      implements Request {}

  /** {@code SHOW|LIST [ALL] what [EXTENDED]}, and {@code DESCRIBE STREAMS|TABLES}. */
  record Show(Listing what, boolean all, boolean extended) implements Request {}

  /** {@code DESCRIBE [EXTENDED] source}, with EXTENDED before or after the name. */
  record DescribeSource(Name source, boolean extended) implements Request {}

  /** {@code DESCRIBE FUNCTION name}. */
  record DescribeFunction(Name function) implements Request {}

  /** {@code DESCRIBE CONNECTOR name}. */
  record DescribeConnector(Name connector) implements Request {}

  /** {@code EXPLAIN statement}. */
  record Explain(Statement statement) implements Request {}

  /** {@code EXPLAIN query-id}. */
  record ExplainQuery(Name query) implements Request {}

  /** What SHOW can list. */
  enum Listing {
    TOPICS,
    STREAMS,
    TABLES,
    QUERIES,
    FUNCTIONS,
    CONNECTORS,
    SOURCE_CONNECTORS,
    SINK_CONNECTORS,
    CONNECTOR_PLUGINS,
    TYPES,
    PROPERTIES,
    VARIABLES
  }
}
