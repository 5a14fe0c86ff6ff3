package io.ksqlnode.sql.tree;

import java.util.List;

/**
 * The statements of all query files, in order, with variables replaced and scripts included.
 *
 * @param hash identifies the text of the files, wherever they lie
 */
public record Script(List<Entry> entries, String hash) {
  public List<Statement> statements() {
    return entries.stream().map(Entry::statement).toList();
  }

  /**
   * A statement with the SETs that are in force where it stands: those above it in its file, and in
   * the files that include it.
   */
  public record Entry(Statement statement, List<Statement.SetProperty> settings) {}
}
