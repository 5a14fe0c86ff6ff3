package io.ksqlnode.plan.catalog;

import static io.ksqlnode.plan.select.Mistakes.nearest;
import static io.ksqlnode.plan.select.Mistakes.refusal;

import io.ksqlnode.plan.select.Mistakes;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.tree.Name;
import io.ksqlnode.sql.tree.SourceKind;
import io.ksqlnode.sql.tree.Statement;
import io.ksqlnode.sql.tree.Statement.AlterSource;
import io.ksqlnode.sql.tree.Statement.Broken;
import io.ksqlnode.sql.tree.Statement.CreateAs;
import io.ksqlnode.sql.tree.Statement.CreateSource;
import io.ksqlnode.sql.tree.Statement.CreateType;
import io.ksqlnode.sql.tree.Statement.DropSource;
import io.ksqlnode.sql.tree.Statement.DropType;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The first pass over a script: which statement declares which name, and for how long. It looks at
 * no columns, so that a statement can then use a name from anywhere.
 */
final class Outline {
  private static final int MAX_SUGGESTIONS = 100;
  private static final String BUILT_IN_TYPES =
      "BOOLEAN, INT, BIGINT, DOUBLE, DECIMAL(p, s), STRING, BYTES, DATE, TIME, TIMESTAMP";

  private final List<Statement> statements;
  private final Diagnostics diagnostics;
  private final History sources = new History();
  private final History types = new History();
  private final Set<String> broken = new HashSet<>();
  private final Set<String> created = new HashSet<>();

  /** The declarations of sources that count, each with the CREATE that it comes from. */
  private final Map<Integer, Statement> creations = new LinkedHashMap<>();

  Outline(List<Statement> statements, Diagnostics diagnostics) {
    this.statements = statements;
    this.diagnostics = diagnostics;
    statements.forEach(this::noteName);
    for (int i = 0; i < statements.size(); i++) {
      int position = i;
      diagnostics.check(() -> add(statements.get(position), position));
    }
  }

  History sources() {
    return sources;
  }

  History types() {
    return types;
  }

  Statement statement(int position) {
    return statements.get(position);
  }

  /** Whether this statement declares a source, and was neither refused nor skipped. */
  boolean declaresSource(int position) {
    return creations.containsKey(position);
  }

  DiagnosticException unknownSource(Name name) {
    String hint = "declare it with CREATE, in any of the files";
    return unknown("unknown-source", "stream or table", name, sources.names(), hint);
  }

  DiagnosticException unknownType(Name name) {
    String hint = "use " + BUILT_IN_TYPES + ", or a name from CREATE TYPE";
    return unknown("unknown-type", "type", name, types.names(), hint);
  }

  /** The error for a name that nothing declares. None, if a syntax error may be the reason. */
  private DiagnosticException unknown(
      String code, String what, Name name, Set<String> known, String otherwise) {
    if (broken.contains(name.text())) {
      return Mistakes.alreadyReported();
    }
    String hint = otherwise;
    if (known.contains(name.text())) {
      hint = "it is dropped above, or declared only by this statement";
    } else if (diagnostics.errorCount() < MAX_SUGGESTIONS) {
      // Each search looks at every name, so a file in which all are wrong would cost their square.
      hint = nearest(name.text(), known, otherwise);
    }
    return refusal(code, "there is no " + what + " " + name, name.span(), hint);
  }

  private void noteName(Statement statement) {
    if (statement instanceof Broken failed && failed.declared() != null) {
      broken.add(failed.declared().text());
    } else if (statement instanceof CreateSource create) {
      created.add(create.name().text());
    } else if (statement instanceof CreateAs create) {
      created.add(create.name().text());
    } else if (statement instanceof CreateType create) {
      created.add(create.name().text());
    }
  }

  private void add(Statement statement, int position) {
    if (statement instanceof CreateSource create) {
      if (create.orReplace() && create.readOnly()) {
        diagnostics.addAll(readOnly(create.name(), "replaced").diagnostics());
      }
      create(create.name(), create.orReplace(), create.ifNotExists(), position);
    } else if (statement instanceof CreateAs create) {
      create(create.name(), create.orReplace(), create.ifNotExists(), position);
    } else if (statement instanceof AlterSource alter) {
      alter(alter, position);
    } else if (statement instanceof DropSource drop) {
      drop(drop, position);
    } else if (statement instanceof CreateType create) {
      createType(create, position);
    } else if (statement instanceof DropType drop) {
      if (types.last(drop.name().text()).isPresent()) {
        types.drop(drop.name().text(), position);
      } else if (!drop.ifExists() && !created.contains(drop.name().text())) {
        throw unknownType(drop.name());
      }
    }
  }

  private void create(Name name, boolean orReplace, boolean ifNotExists, int position) {
    Statement earlier = sources.last(name.text()).map(creations::get).orElse(null);
    if (earlier != null && !orReplace) {
      if (!ifNotExists) {
        throw duplicate(name, earlier, "rename one, or write CREATE OR REPLACE in the later one");
      }
      String message = "this is skipped, since " + earlier.span() + " declares " + name;
      diagnostics.add(Diagnostic.warning("skipped-statement", message, name.span()));
      return;
    }
    if (earlier != null) {
      checkChange(name, earlier, kindOf(statements.get(position)), "replaced");
    }
    sources.declare(name.text(), position);
    creations.put(position, statements.get(position));
  }

  private void alter(AlterSource alter, int position) {
    Name name = alter.name();
    Statement creation = sources.last(name.text()).map(creations::get).orElse(null);
    if (creation == null && created.contains(name.text())) {
      throw refusal(
          "invalid-alter",
          name + " is not declared yet",
          name.span(),
          "move this below its CREATE");
    }
    if (creation == null) {
      throw unknownSource(name);
    }
    checkChange(name, creation, alter.kind(), "altered");
    if (creation instanceof CreateAs) {
      throw refusal(
          "invalid-alter",
          name + " is the result of a query, which gives it its columns",
          name.span(),
          "add the column to that query's SELECT");
    }
    sources.declare(name.text(), position);
    creations.put(position, creation);
  }

  /** A DROP above the CREATE, as scripts that are run again and again have, drops nothing. */
  private void drop(DropSource drop, int position) {
    Name name = drop.name();
    Statement creation = sources.last(name.text()).map(creations::get).orElse(null);
    if (creation == null) {
      if (!drop.ifExists() && !created.contains(name.text())) {
        throw unknownSource(name);
      }
      return;
    }
    checkKind(name, creation, drop.kind());
    if (drop.deleteTopic()) {
      checkChange(name, creation, drop.kind(), "dropped with its topic");
      diagnostics.add(
          Diagnostic.warning("topic-kept", "DELETE TOPIC deletes nothing", drop.span())
              .withHint("a query file never deletes data; delete the topic with Kafka's tools"));
    }
    sources.drop(name.text(), position);
  }

  private void createType(CreateType create, int position) {
    Optional<Integer> earlier = types.last(create.name().text());
    if (earlier.isEmpty()) {
      types.declare(create.name().text(), position);
    } else if (!create.ifNotExists()) {
      throw duplicate(create.name(), statement(earlier.get()), "rename one, or DROP TYPE first");
    }
  }

  private static void checkChange(Name name, Statement creation, SourceKind kind, String change) {
    checkKind(name, creation, kind);
    if (creation instanceof CreateSource create && create.readOnly()) {
      throw readOnly(name, change);
    }
  }

  private static void checkKind(Name name, Statement creation, SourceKind kind) {
    SourceKind actual = kindOf(creation);
    if (actual != kind) {
      throw refusal(
          "wrong-kind",
          name + " is a " + actual + ", not a " + kind,
          name.span(),
          "it is declared at " + creation.span());
    }
  }

  private static SourceKind kindOf(Statement creation) {
    return creation instanceof CreateSource create ? create.kind() : ((CreateAs) creation).kind();
  }

  private static DiagnosticException readOnly(Name name, String change) {
    return refusal(
        "read-only",
        name + " is declared with CREATE SOURCE, and cannot be " + change,
        name.span(),
        "declare it without SOURCE");
  }

  private static DiagnosticException duplicate(Name name, Statement earlier, String hint) {
    return refusal(
        "duplicate-name", name + " is already declared at " + earlier.span(), name.span(), hint);
  }
}
