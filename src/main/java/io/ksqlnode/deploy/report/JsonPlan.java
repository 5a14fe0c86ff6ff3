package io.ksqlnode.deploy.report;

import io.ksqlnode.deploy.Plan;
import io.ksqlnode.deploy.connect.ConnectorChange;
import io.ksqlnode.deploy.diff.Change;
import io.ksqlnode.deploy.diff.Problem;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A plan as {@code plan --format json} prints it, so the names here are part of the interface. */
record JsonPlan(
    String service,
    List<Step> queries,
    List<String> newTopics,
    int newRows,
    List<Connector> connectors,
    List<String> notes) {

  record Step(
      String id,
      String change,
      @Nullable Integer deployedRevision,
      @Nullable Integer revision,
      List<String> reasons,
      @Nullable String fix,
      List<String> downstream,
      @Nullable Long recordsToRead,
      Map<String, String> settings,
      List<String> waitsFor,
      @Nullable Problem held,
      List<String> notes) {

    static Step of(Plan.Step step) {
      Change change = step.change();
      return new Step(
          change.query(),
          change.kind().toString(),
          change.deployed() == 0 ? null : change.deployed(),
          change.revision() == 0 ? null : change.revision(),
          change.reasons(),
          change.fix(),
          step.downstream(),
          step.recordsToRead(),
          step.settings(),
          step.awaited(),
          step.held(),
          step.notes());
    }
  }

  record Connector(String name, String change, List<String> keys) {
    static Connector of(ConnectorChange change) {
      return new Connector(change.name(), change.kind().toString(), change.keys());
    }
  }

  static JsonPlan of(Plan plan) {
    return new JsonPlan(
        plan.service(),
        plan.queries().stream().map(Step::of).toList(),
        plan.newTopics(),
        plan.newRows(),
        plan.connectors().stream().map(Connector::of).toList(),
        plan.notes());
  }
}
