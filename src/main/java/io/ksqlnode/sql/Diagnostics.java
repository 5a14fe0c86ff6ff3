package io.ksqlnode.sql;

import static java.util.Comparator.comparing;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Collects diagnostics, so that one run reports every mistake. */
public final class Diagnostics {
  private final Set<Diagnostic> found = new LinkedHashSet<>();
  private int errorCount;

  public void add(Diagnostic diagnostic) {
    found.add(diagnostic);
    if (diagnostic.isError()) {
      errorCount++;
    }
  }

  public void addAll(List<Diagnostic> diagnostics) {
    diagnostics.forEach(this::add);
  }

  /** The step's result, or nothing if it threw diagnostics, which are kept. */
  public <T> Optional<T> attempt(Supplier<T> step) {
    try {
      return Optional.of(step.get());
    } catch (DiagnosticException refused) {
      addAll(refused.diagnostics());
      return Optional.empty();
    }
  }

  /** Runs a step, and keeps any diagnostics that it throws. */
  public void check(Runnable step) {
    try {
      step.run();
    } catch (DiagnosticException refused) {
      addAll(refused.diagnostics());
    }
  }

  /** How often an error was added. Compare it before and after a step to see if that failed. */
  public int errorCount() {
    return errorCount;
  }

  public boolean hasErrors() {
    return errorCount > 0;
  }

  /** Errors and warnings, each once, by file and position. */
  public List<Diagnostic> all() {
    return found.stream()
        .sorted(
            comparing((Diagnostic diagnostic) -> diagnostic.span().file().name())
                .thenComparingInt(diagnostic -> diagnostic.span().start()))
        .toList();
  }

  /** Throws everything found, warnings included, if any of it is an error. */
  public void throwIfErrors() {
    if (hasErrors()) {
      throw new DiagnosticException(all());
    }
  }
}
