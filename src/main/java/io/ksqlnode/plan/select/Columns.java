package io.ksqlnode.plan.select;

import static io.ksqlnode.plan.select.Mistakes.nearest;
import static io.ksqlnode.plan.select.Mistakes.refusal;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.tree.Expression;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.type.Identifiers;
import io.ksqlnode.type.SqlType;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns that a FROM clause offers, found by name. */
final class Columns {
  private static final int MAX_LISTED = 12;

  /** Each qualifier, in the order of FROM, with the name that the catalog knows its source by. */
  private final Map<String, String> sources;

  /** The qualifiers whose columns are not all known, because of a mistake that was reported. */
  private final Set<String> incomplete;

  private final List<Binding> all;
  private final Map<String, List<Binding>> byName;

  Columns(String qualifier, String source, List<Binding> all) {
    this(Map.of(qualifier, source), all, Set.of());
  }

  private Columns(Map<String, String> sources, List<Binding> all, Set<String> incomplete) {
    this.incomplete = incomplete;
    this.sources = sources;
    this.all = all;
    this.byName = all.stream().collect(groupingBy(Binding::name));
  }

  /** The columns of both sides of a join, each side's moved to where the join puts them. */
  static Columns joined(Columns left, int leftOffset, Columns right, int rightOffset) {
    Map<String, String> sources = new LinkedHashMap<>(left.sources);
    sources.putAll(right.sources);
    Stream<Binding> lefts =
        left.all.stream()
            .filter(binding -> binding.role() != Binding.Role.JOIN_KEY)
            .map(binding -> binding.shifted(leftOffset));
    Stream<Binding> rights = right.all.stream().map(binding -> binding.shifted(rightOffset));
    Set<String> incomplete = new HashSet<>(left.incomplete);
    incomplete.addAll(right.incomplete);
    return new Columns(sources, Stream.concat(lefts, rights).toList(), incomplete);
  }

  Columns withJoinKeys(List<Binding> keys) {
    return new Columns(sources, Stream.concat(keys.stream(), all.stream()).toList(), incomplete);
  }

  /** The same, but any other name may be a column too. */
  Columns incomplete() {
    return new Columns(sources, all, sources.keySet());
  }

  List<Binding> all() {
    return all;
  }

  Set<String> names() {
    return byName.keySet();
  }

  List<String> qualifiers() {
    return List.copyOf(sources.keySet());
  }

  boolean isJoin() {
    return sources.size() > 1;
  }

  /** What a column is called when it is selected by name: its source tells it from a namesake. */
  String label(Binding binding) {
    boolean clashes =
        binding.role() == Binding.Role.PSEUDO
            || byName.getOrDefault(binding.name(), List.of()).size() > 1;
    return clashes ? starLabel(binding) : binding.name();
  }

  /** What a column is called when {@code *} selects it. */
  String starLabel(Binding binding) {
    boolean prefixed = isJoin() && !binding.qualifier().isEmpty();
    return prefixed ? binding.qualifier() + "_" + binding.name() : binding.name();
  }

  Binding resolve(Expression.Column column) {
    List<Binding> found = within(column.source(), byName.get(column.name().text()));
    if (found.isEmpty()) {
      throw unknown(column);
    }
    if (found.size() > 1) {
      throw refusal(
          "ambiguous-column",
          "more than one source has a column " + column.name(),
          column.span(),
          "write " + found.stream().map(Binding::toString).collect(joining(" or ")));
    }
    if (found.get(0).column().type().equals(SqlType.NULL)) {
      throw Mistakes.alreadyReported();
    }
    return found.get(0);
  }

  /** Refuses a name that is neither a source nor an alias of this FROM clause. */
  void checkQualifier(Name qualifier) {
    if (sources.containsKey(qualifier.text())) {
      return;
    }
    throw refusal(
        "unknown-source",
        "FROM has no source or alias " + qualifier,
        qualifier.span(),
        qualifierHint(qualifier.text()));
  }

  private String qualifierHint(String qualifier) {
    for (Map.Entry<String, String> source : sources.entrySet()) {
      if (source.getValue().equals(qualifier)) {
        return "use its alias, " + Identifiers.written(source.getKey());
      }
    }
    if (byName.containsKey(qualifier)) {
      return "a field of a struct is written " + Identifiers.written(qualifier) + "->FIELD";
    }
    return nearest(qualifier, sources.keySet(), "FROM has " + listed(sources.keySet()));
  }

  private List<Binding> within(@Nullable Name qualifier, @Nullable List<Binding> bindings) {
    List<Binding> candidates = bindings == null ? List.of() : bindings;
    if (qualifier == null) {
      return candidates;
    }
    checkQualifier(qualifier);
    return candidates.stream().filter(each -> each.qualifier().equals(qualifier.text())).toList();
  }

  private DiagnosticException unknown(Expression.Column column) {
    Name qualifier = column.source();
    if (qualifier == null ? !incomplete.isEmpty() : incomplete.contains(qualifier.text())) {
      return Mistakes.alreadyReported();
    }
    String owner =
        qualifier == null
            ? String.join(" or ", new LinkedHashSet<>(sources.values()))
            : sources.getOrDefault(qualifier.text(), "");
    String name = column.name().text();
    String message =
        qualifier == null && isJoin()
            ? "there is no column " + name + " in " + owner
            : owner + " has no column " + name;
    return refusal(
        "unknown-column", message, column.name().span(), columnHint(name, within(qualifier, all)));
  }

  private static String columnHint(String name, List<Binding> candidates) {
    if (name.equals("ROWKEY")) {
      return "use the key column's own name; a KSQL 5.x file needs ksql.dialect=classic";
    }
    if (SystemColumns.isWindowBound(name)) {
      return "only a windowed source, and the SELECT of a query with a WINDOW, have " + name;
    }
    List<String> declared =
        candidates.stream()
            .filter(binding -> binding.role() != Binding.Role.PSEUDO)
            .map(Binding::name)
            .distinct()
            .toList();
    List<String> names = candidates.stream().map(Binding::name).toList();
    return nearest(name, names, "the columns are " + listed(declared));
  }

  private static String listed(Collection<String> names) {
    String first =
        names.stream().limit(MAX_LISTED).map(Identifiers::written).collect(joining(", "));
    return names.size() > MAX_LISTED ? first + ", ..." : first;
  }
}
