package io.ksqlnode.node;

import io.ksqlnode.deploy.NotYetException;
import io.ksqlnode.format.UnavailableException;
import io.ksqlnode.format.registry.Registries;
import io.ksqlnode.format.registry.SchemaRegistry;
import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.tree.Script;
import io.ksqlnode.sql.tree.Statement.CreateConnector;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a node is to run, checked as far as is possible now. The files are read once. What needs a
 * registry is planned again at the start, since that can wait for a schema.
 */
public final class Blueprint {
  private static final String MISSING_SUBJECT = "missing-subject";

  /** The first check comes before HTTP is up, so a registry that hangs must not hold it long. */
  private static final Map<String, Object> IMPATIENT =
      Map.of(
          "ksql.schema.registry.max.retries",
          0,
          "ksql.schema.registry.http.connect.timeout.ms",
          2_000,
          "ksql.schema.registry.http.read.timeout.ms",
          2_000);

  private final Settings settings;
  private final Script script;
  private final FunctionCatalog functions;
  private final SchemaRegistry registry;
  private final List<Diagnostic> foundInReading;
  private volatile List<Diagnostic> warnings;
  private volatile @Nullable Compilation compilation;

  /** With the functions that the settings lead to. */
  public static Blueprint of(Settings settings, QueryFiles files) {
    Diagnostics diagnostics = new Diagnostics();
    return new Blueprint(
        settings, files, Compilation.loadFunctions(settings, diagnostics), diagnostics);
  }

  /**
   * @param diagnostics holds what was found in the settings and the functions
   * @throws DiagnosticException with every mistake that waiting would not mend
   */
  public Blueprint(
      Settings settings, QueryFiles files, FunctionCatalog functions, Diagnostics diagnostics) {
    this.settings = settings;
    this.functions = functions;
    script = files.read(diagnostics);
    registry = Registries.open(settings);
    foundInReading = diagnostics.all();
    warnings = foundInReading;
    if (settings.get(Keys.REGISTRY_URL).isEmpty()) {
      compile();
      return;
    }
    try {
      plan(Registries.open(settings.with(IMPATIENT)));
    } catch (NotYetException | UnavailableException later) {
      diagnostics.throwIfErrors();
    }
  }

  Settings settings() {
    return settings;
  }

  String filesHash() {
    return script.hash();
  }

  List<Diagnostic> warnings() {
    return warnings;
  }

  /** The planned program. Throws NotYetException or UnavailableException if it must wait. */
  Compilation compile() {
    Compilation done = compilation;
    if (done == null) {
      done = plan(registry);
      compilation = done;
    }
    return done;
  }

  private Compilation plan(SchemaRegistry schemas) {
    Diagnostics diagnostics = new Diagnostics();
    diagnostics.addAll(foundInReading);
    try {
      Compilation planned =
          Compilation.deployable(settings, script, diagnostics, functions, schemas);
      warnings = planned.program().warnings();
      return planned;
    } catch (DiagnosticException refused) {
      List<Diagnostic> errors = refused.diagnostics().stream().filter(Diagnostic::isError).toList();
      if (settings.get(Keys.REGISTRY_URL).isPresent()
          && errors.stream().allMatch(error -> error.code().equals(MISSING_SUBJECT))) {
        throw new NotYetException(
            errors.stream().map(Diagnostic::message).collect(Collectors.joining("; "))
                + connectorAdvice());
      }
      throw refused;
    }
  }

  /** The wait may be endless if only a connector of these files would register the schema. */
  private String connectorAdvice() {
    return script.statements().stream()
            .anyMatch(each -> each instanceof CreateConnector connector && connector.source())
        ? "; no connector is created until then, so if one in these files is to register the"
            + " schema, list the columns or deploy the connector first"
        : "";
  }
}
