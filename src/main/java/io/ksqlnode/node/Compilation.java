package io.ksqlnode.node;

import io.ksqlnode.deploy.NotYetException;
import io.ksqlnode.deploy.Planned;
import io.ksqlnode.deploy.Release;
import io.ksqlnode.format.Formats;
import io.ksqlnode.format.SchemaFormats;
import io.ksqlnode.format.registry.Registries;
import io.ksqlnode.format.registry.SchemaRegistry;
import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.function.builtin.BuiltIns;
import io.ksqlnode.function.jar.FunctionJars;
import io.ksqlnode.plan.Planner;
import io.ksqlnode.plan.Program;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.tree.Script;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.errors.InterruptException;

/** A planned program, with what it was planned from. Every command gets there the same way. */
public record Compilation(Release release, Formats formats, Program program) {

  /** Reads and plans the files, or throws every mistake in them as a DiagnosticException. */
  public static Compilation of(Settings settings, QueryFiles files) {
    Diagnostics diagnostics = new Diagnostics();
    FunctionCatalog functions = loadFunctions(settings, diagnostics);
    return of(settings, files.read(diagnostics), diagnostics, functions, Registries.open(settings));
  }

  /** Plans a script, or throws its mistakes together with those already in the diagnostics. */
  public static Compilation of(
      Settings settings,
      Script script,
      Diagnostics diagnostics,
      FunctionCatalog functions,
      SchemaRegistry registry) {
    Formats formats = new Formats(SchemaFormats.of(registry));
    Program program = new Planner(settings, functions, formats).plan(script, diagnostics);
    return new Compilation(new Release(settings, script, functions, registry), formats, program);
  }

  /** As {@link #deployable(Settings, Script, Diagnostics, FunctionCatalog, SchemaRegistry)}. */
  public static Compilation deployable(Settings settings, QueryFiles files) {
    Diagnostics diagnostics = new Diagnostics();
    FunctionCatalog functions = loadFunctions(settings, diagnostics);
    return deployable(
        settings, files.read(diagnostics), diagnostics, functions, Registries.open(settings));
  }

  /**
   * As {@code of}, but files that the registry's newest schemas make wrong are tried with the
   * schemas that the cluster's deployment record has pinned.
   */
  public static Compilation deployable(
      Settings settings,
      Script script,
      Diagnostics diagnostics,
      FunctionCatalog functions,
      SchemaRegistry registry) {
    boolean readable = !diagnostics.hasErrors();
    try {
      return of(settings, script, diagnostics, functions, registry);
    } catch (DiagnosticException refused) {
      if (!readable || settings.get(Keys.REGISTRY_URL).isEmpty()) {
        throw refused;
      }
      try (Admin admin = Broker.await(settings)) {
        Planned pinned = new Release(settings, script, functions, registry).plan(admin);
        return new Compilation(pinned.release(), pinned.formats(), pinned.program());
      } catch (NotYetException noBroker) {
        throw refused;
      } catch (InterruptedException e) {
        throw new InterruptException(e);
      }
    }
  }

  public Settings settings() {
    return release.settings();
  }

  public FunctionCatalog functions() {
    return release.functions();
  }

  /** The built-in functions, and those of any jars that the settings lead to. */
  public static FunctionCatalog loadFunctions(Settings settings, Diagnostics diagnostics) {
    return settings
        .get(Keys.EXTENSION_DIR)
        .map(directory -> FunctionJars.load(directory, BuiltIns.CATALOG, diagnostics))
        .orElse(BuiltIns.CATALOG);
  }
}
