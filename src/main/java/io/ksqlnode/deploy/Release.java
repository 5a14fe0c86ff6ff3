package io.ksqlnode.deploy;

import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.format.Formats;
import io.ksqlnode.format.SchemaFormats;
import io.ksqlnode.format.registry.PinnedRegistry;
import io.ksqlnode.format.registry.SchemaRegistry;
import io.ksqlnode.format.registry.SchemaText;
import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.plan.Planner;
import io.ksqlnode.plan.Program;
import io.ksqlnode.plan.Query;
import io.ksqlnode.settings.Keys;
import io.ksqlnode.settings.Settings;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.tree.Script;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.Admin;

/** Query files, and all else that planning them takes. */
public record Release(
    Settings settings, Script script, FunctionCatalog functions, SchemaRegistry registry) {

  public String service() {
    return settings.get(Keys.SERVICE_ID);
  }

  /**
   * Plans it with the schemas that a cluster's record has pinned, so that a registry that has moved
   * on changes nothing.
   */
  public Planned plan(Admin admin) {
    try (Site site = new Site(settings, admin)) {
      return plan(site.record());
    }
  }

  /** A higher revision lets go of its query's pins, and so do files that are wrong with them. */
  Planned plan(DeploymentRecord record) {
    Map<String, SchemaText> pins = new HashMap<>();
    record.declared().forEach(revision -> pins.putAll(revision.definition().schemas()));
    if (pins.isEmpty()) {
      return plan(pins);
    }
    try {
      Planned pinned = plan(pins);
      boolean loosened = false;
      for (Query query : pinned.program().queries()) {
        Optional<Revision> old = record.latest(query.id());
        if (old.isPresent() && old.get().number() < query.revision()) {
          loosened |= pins.keySet().removeAll(old.get().definition().schemas().keySet());
        }
      }
      return loosened ? plan(pins) : pinned;
    } catch (DiagnosticException wrongWithPins) {
      return plan(Map.of());
    }
  }

  /** Plans it with these schemas, and with the registry's newest for any other subject. */
  public Planned plan(Map<String, SchemaText> pins) {
    PinnedRegistry pinned = new PinnedRegistry(registry, pins);
    Formats formats = new Formats(SchemaFormats.of(pinned));
    Program program = new Planner(settings, functions, formats).plan(script, new Diagnostics());
    return new Planned(this, formats, program, pinned.consulted());
  }
}
