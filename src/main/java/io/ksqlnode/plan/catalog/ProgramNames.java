package io.ksqlnode.plan.catalog;

import static io.ksqlnode.plan.select.Mistakes.nearest;
import static io.ksqlnode.plan.select.Mistakes.refusal;

import io.ksqlnode.plan.Program;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.select.Names;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.TypeName;
import io.ksqlnode.type.SqlType;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The names that a finished program offers to a SELECT from outside it. */
public record ProgramNames(Program program) implements Names {
  private static final String HINT = "give the file that declares it with --queries-file";

  @Override
  public Source source(Name name) {
    List<String> known = program.sources().stream().map(Source::name).toList();
    return program
        .source(name.text())
        .orElseThrow(() -> unknown("unknown-source", "stream or table", name, known));
  }

  @Override
  public SqlType type(TypeName type) {
    Map<String, SqlType> types = program.types();
    return type.resolve(
        name ->
            Optional.ofNullable(types.get(name.text()))
                .orElseThrow(() -> unknown("unknown-type", "type", name, types.keySet())));
  }

  private static DiagnosticException unknown(
      String code, String what, Name name, Collection<String> known) {
    String message = "there is no " + what + " " + name;
    return refusal(code, message, name.span(), nearest(name.text(), known, HINT));
  }
}
