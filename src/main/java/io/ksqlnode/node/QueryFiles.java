package io.ksqlnode.node;

import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.sql.parser.Scripts;
import io.ksqlnode.sql.tree.Script;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The SQL that a node is given.
 *
 * @param paths files, and directories of them
 * @param texts SQL that lies in no file, read after the paths
 * @param variables these win over a file's DEFINE
 */
public record QueryFiles(List<Path> paths, List<SourceFile> texts, Map<String, String> variables) {
  /** The statements of them all. Mistakes go to the diagnostics. */
  public Script read(Diagnostics diagnostics) {
    Scripts scripts = new Scripts(variables, diagnostics);
    paths.forEach(scripts::add);
    texts.forEach(text -> scripts.add(text.whole()));
    return scripts.script();
  }
}
