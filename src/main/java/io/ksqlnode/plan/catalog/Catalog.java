package io.ksqlnode.plan.catalog;

import static io.ksqlnode.plan.select.Mistakes.error;
import static io.ksqlnode.plan.select.Mistakes.refusal;

import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.plan.select.Mistakes;
import io.ksqlnode.plan.select.Names;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.TypeName;
import io.ksqlnode.type.SqlType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The sources and types of a script, as far as its statements have been planned. */
final class Catalog {
  private final Outline outline;
  private final Types types;

  /** By position, in the order of planning. Empty for a declaration that was refused. */
  private final Map<Integer, Optional<Source>> sources = new LinkedHashMap<>();

  Catalog(Outline outline, Types types) {
    this.outline = outline;
    this.types = types;
  }

  void put(int position, Optional<Source> source) {
    sources.put(position, source);
  }

  /** The positions of the declarations that a statement uses. */
  List<Integer> usedBy(int position) {
    return UsedNames.in(outline.statement(position)).stream()
        .flatMap(name -> outline.sources().at(name, position).stream())
        .toList();
  }

  Names namesAt(int position) {
    return new Names() {
      @Override
      public Source source(Name name) {
        return sourceAt(name, position);
      }

      @Override
      public SqlType type(TypeName name) {
        return types.at(name, position);
      }
    };
  }

  /** The source that a statement declared, unless it is still to be planned. */
  Optional<Source> planned(int position) {
    return Optional.ofNullable(sources.get(position))
        .map(declared -> declared.orElseThrow(Mistakes::alreadyReported));
  }

  /** The sources that are left at the end of the script. */
  List<Source> remaining() {
    List<Source> remaining = new ArrayList<>();
    sources.forEach(
        (position, declared) ->
            declared
                .filter(
                    source -> outline.sources().last(source.name()).equals(Optional.of(position)))
                .ifPresent(remaining::add));
    return remaining;
  }

  /** Whether a DROP ends any source that the statement at a position uses. */
  boolean usesDropped(int position) {
    return usedBy(position).stream().anyMatch(used -> dropOf(used).isPresent());
  }

  /** Reports each source that is taken from under a query which is left running. */
  void checkSourcesOf(Query query, int position, Diagnostics diagnostics) {
    String hint = "first DROP the sink of " + query.id() + ", or TERMINATE that query";
    for (int used : usedBy(position)) {
      Source source = sourceAt(used).orElse(null);
      if (source == null) {
        continue;
      }
      Optional<Integer> moved =
          outline.sources().last(source.name()).filter(last -> isIncompatible(last, source));
      Optional<Integer> change = dropOf(used).or(() -> moved);
      if (change.isPresent()) {
        String what =
            dropOf(used).isPresent() ? " is dropped" : " gets another topic, format or columns";
        String message = source.name() + what + ", but " + query.id() + " still uses it";
        diagnostics.add(
            error("source-in-use", message, outline.statement(change.get()).span(), hint));
      }
    }
  }

  private boolean isIncompatible(int replacement, Source old) {
    return sourceAt(replacement)
        .filter(
            source ->
                !source.key().equals(old.key())
                    || !source.value().format().equals(old.value().format())
                    || !Set.copyOf(source.columns()).containsAll(old.columns()))
        .isPresent();
  }

  private Optional<Integer> dropOf(int declaration) {
    return sourceAt(declaration)
        .flatMap(source -> outline.sources().dropOf(source.name(), declaration));
  }

  private Optional<Source> sourceAt(int declaration) {
    return sources.getOrDefault(declaration, Optional.empty());
  }

  private Source sourceAt(Name name, int position) {
    History history = outline.sources();
    int declaration =
        history.at(name.text(), position).orElseThrow(() -> outline.unknownSource(name));
    if (!sources.containsKey(declaration)) {
      throw refusal(
          "circular-source",
          name + " is itself made from the result of this query",
          name.span(),
          "declare one of them with its columns, and fill it with INSERT INTO");
    }
    return sourceAt(declaration).orElseThrow(Mistakes::alreadyReported);
  }
}
