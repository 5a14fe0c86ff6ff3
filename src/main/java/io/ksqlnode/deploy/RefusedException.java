package io.ksqlnode.deploy;

import static java.util.stream.Collectors.joining;

import io.ksqlnode.deploy.diff.Change;
import java.util.ArrayList;
import java.util.List;

/**
 * A breaking change was refused, and nothing was touched. The message has the reason and the fix.
 */
public final class RefusedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public RefusedException(String message) {
    super(message);
  }

  RefusedException(List<Plan.Step> breaking) {
    this(
        breaking.stream()
            .map(RefusedException::describe)
            .collect(joining("", "a breaking change was refused, and nothing was touched\n", "")));
  }

  private static String describe(Plan.Step step) {
    Change change = step.change();
    List<String> lines = new ArrayList<>(change.reasons());
    lines.add("fix: " + change.fix());
    if (!step.downstream().isEmpty()) {
      lines.add("downstream: " + String.join(", ", step.downstream()));
    }
    return "\n" + change.query() + "\n  " + String.join("\n  ", lines) + "\n";
  }
}
