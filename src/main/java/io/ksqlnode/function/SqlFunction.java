package io.ksqlnode.function;

import static java.util.stream.Collectors.joining;

import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** A function with all its overloads. Its name is in upper case. */
public record SqlFunction(
    String name, Kind kind, Description description, List<Overload> overloads) {

  private static final List<SqlType.Kind> KINDS = List.of(SqlType.Kind.values());

  /** Of overloads that fit equally, the one that says most about its arguments comes first. */
  private static final Comparator<Signature> MOST_SPECIFIC =
      Comparator.<Signature, Boolean>comparing(signature -> signature.variadicPosition() >= 0)
          .thenComparing(signature -> -signature.parameters().size())
          .thenComparing(signature -> -signature.variadicPosition())
          .thenComparing(Unifier::openParameters);

  /** What a function makes of rows. */
  public enum Kind {
    /** One value from one row. It binds to a {@link BoundCall}. */
    SCALAR,
    /** Any number of rows from one. It binds to a {@link BoundCall}. */
    TABLE,
    /** One value from many rows. */
    AGGREGATE
  }

  private record Candidate(Overload overload, Call call) {
    Signature signature() {
      return overload.signature();
    }

    /** Kinds are declared from narrow to wide. */
    int width() {
      return call.argumentTypes().stream().mapToInt(type -> KINDS.indexOf(type.kind())).sum();
    }
  }

  /**
   * Chooses the overload for some arguments. One that takes them as they are wins over one that
   * needs them widened.
   *
   * @param settings the {@code ksql.functions.*} settings, by their full names
   * @param form what this kind of function binds to
   */
  public <B extends Bound> B bind(
      List<Argument> arguments, Map<String, String> settings, Class<B> form) throws BindException {
    List<Candidate> candidates = candidates(arguments, settings, false);
    if (candidates.isEmpty()) {
      candidates = candidates(arguments, settings, true);
    }
    String given = arguments.stream().map(Object::toString).collect(joining(", ", "(", ")"));
    if (candidates.isEmpty()) {
      throw new BindException(name + " does not take " + given, "it takes " + signatures());
    }
    Candidate best = candidates.get(0);
    if (candidates.size() > 1 && isAmbiguous(best, candidates.get(1))) {
      throw new BindException(
          "more than one form of " + name + " takes " + given,
          "CAST the arguments to fit one of " + signatures());
    }
    return form.cast(best.overload.binder().bind(best.call));
  }

  private List<Candidate> candidates(
      List<Argument> arguments, Map<String, String> settings, boolean widen) {
    List<Candidate> candidates = new ArrayList<>();
    for (Overload overload : overloads) {
      new Unifier(widen)
          .fit(overload.signature(), arguments, settings)
          .ifPresent(call -> candidates.add(new Candidate(overload, call)));
    }
    candidates.sort(
        Comparator.comparing(Candidate::signature, MOST_SPECIFIC).thenComparing(Candidate::width));
    return candidates;
  }

  /** The narrowest types settle a tie, but for a list such as GREATEST's, as in ksqlDB. */
  private static boolean isAmbiguous(Candidate best, Candidate next) {
    return MOST_SPECIFIC.compare(best.signature(), next.signature()) == 0
        && best.signature().variadicPosition() >= 0;
  }

  private String signatures() {
    return overloads.stream()
        .map(overload -> overload.signature().toString())
        .collect(joining("; "));
  }
}
