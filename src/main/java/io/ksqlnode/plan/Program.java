package io.ksqlnode.plan;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.tree.Statement;
import io.ksqlnode.type.SqlType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a set of query files ends up declaring.
 *
 * @param sources every stream and table, sinks included, each after those that it is made from
 * @param queries each after the queries that write its sources, by name or by topic
 * @param rows those of INSERT ... VALUES, in the order of the statements
 * @param paused the ids of the queries that are declared, but are not to run
 * @param types the names that CREATE TYPE gave
 */
public record Program(
    List<Source> sources,
    List<Query> queries,
    List<InsertedRow> rows,
    List<Statement.CreateConnector> connectors,
    List<Statement.AssertTopic> topicAssertions,
    List<Statement.AssertSchema> schemaAssertions,
    Set<String> paused,
    Map<String, SqlType> types,
    List<Diagnostic> warnings) {

  /** The stream or table with exactly this name. */
  public Optional<Source> source(String name) {
    return sources.stream().filter(source -> source.name().equals(name)).findFirst();
  }

  Program withQueries(List<Query> others) {
    return new Program(
        sources,
        others,
        rows,
        connectors,
        topicAssertions,
        schemaAssertions,
        paused,
        types,
        warnings);
  }
}
