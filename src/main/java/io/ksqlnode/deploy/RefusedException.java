package io.ksqlnode.deploy;

import static java.util.stream.Collectors.joining;

import io.ksqlnode.deploy.diff.Change;
import java.util.List;

/**
 * A breaking change was refused, and nothing was touched. The message has the reason and the fix.
 */
public final class RefusedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public RefusedException(String message) {
    super(message);
  }

  RefusedException(List<Change> breaking) {
    this(
        breaking.stream()
            .map(RefusedException::describe)
            .collect(joining("", "a breaking change was refused, and nothing was touched\n", "")));
  }

  private static String describe(Change change) {
    return "\n%s\n  %s\n  fix: %s\n"
        .formatted(change.query(), String.join("\n  ", change.reasons()), change.fix());
  }
}
