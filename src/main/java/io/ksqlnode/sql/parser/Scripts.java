package io.ksqlnode.sql.parser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hashing;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.InputFiles;
import io.ksqlnode.sql.Span;
import io.ksqlnode.sql.tree.Script;
import io.ksqlnode.sql.tree.Statement;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads query files into one {@link Script}. It throws nothing: every mistake goes to the
 * diagnostics, and a statement with one becomes {@link Statement.Broken}.
 */
public final class Scripts {
  static final int MAX_INCLUDES = 10_000;

  private final Diagnostics diagnostics;
  private final Variables variables;
  private final List<Script.Entry> entries = new ArrayList<>();
  private final HashStream64 hash = Hashing.xxh3_64().hashStream();
  private final Set<Path> listed = new HashSet<>();
  private final Set<Path> included = new HashSet<>();
  private final Set<Path> open = new LinkedHashSet<>();
  private int includes;

  /** Starts an empty script. {@code defines} win over the files' own variables. */
  public Scripts(Map<String, String> defines, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    this.variables = new Variables(defines, diagnostics);
  }

  /** Adds a file, or a directory's {@code *.sql} files in name order. No file is read twice. */
  public Scripts add(Path path) {
    diagnostics.check(
        () -> {
          for (Path file : Files.isDirectory(path) ? sqlFiles(path) : List.of(path)) {
            Path identity = InputFiles.identity(file);
            if (!included.contains(identity) && listed.add(identity)) {
              diagnostics.check(() -> readFile(file, Span.NONE, List.of()));
            }
          }
        });
    return this;
  }

  /** Adds a text, or several parts of one, as if it were a file with the text's name. */
  public Scripts add(Span... parts) {
    List<Statement.SetProperty> settings = List.of();
    for (Span part : parts) {
      settings = read(part, settings);
    }
    return this;
  }

  public Script script() {
    return new Script(List.copyOf(entries), HexFormat.of().toHexDigits(hash.getAsLong()));
  }

  private static List<Path> sqlFiles(Path directory) {
    List<Path> files =
        InputFiles.list(directory).stream()
            .filter(file -> InputFiles.hasExtension(file, ".sql") && !Files.isDirectory(file))
            .toList();
    if (files.isEmpty()) {
      throw Diagnostic.error("no-files", "there is no *.sql file in " + directory, Span.NONE)
          .withHint("its subdirectories are not searched")
          .exception();
    }
    return files;
  }

  private void readFile(Path file, Span namedAt, List<Statement.SetProperty> settings) {
    Span source = InputFiles.read(file, namedAt).whole();
    Path identity = InputFiles.identity(file);
    open.add(identity);
    read(source, settings);
    open.remove(identity);
  }

  /** Returns the SETs that are in force at the end. */
  private List<Statement.SetProperty> read(Span source, List<Statement.SetProperty> inherited) {
    hash.putByteArray(source.text().getBytes(UTF_8));
    List<Statement.SetProperty> settings = inherited;
    for (List<Lexeme> written : Splitter.split(source, diagnostics)) {
      for (Statement statement : statements(written, settings)) {
        entries.add(new Script.Entry(statement, settings));
        if (statement instanceof Statement.SetProperty set) {
          settings = with(settings, set);
        }
      }
    }
    return settings;
  }

  private static List<Statement.SetProperty> with(
      List<Statement.SetProperty> settings, Statement.SetProperty set) {
    return Stream.concat(
            settings.stream().filter(earlier -> !earlier.key().equalsIgnoreCase(set.key())),
            set.value() == null ? Stream.empty() : Stream.of(set))
        .toList();
  }

  private List<Statement> statements(List<Lexeme> written, List<Statement.SetProperty> settings) {
    int errors = diagnostics.errorCount();
    List<Lexeme> tokens = variables.substitute(written);
    if (tokens.isEmpty()) {
      return List.of();
    }
    if (diagnostics.errorCount() > errors) {
      return List.of(Splitter.broken(tokens));
    }
    int first = tokens.get(0).getType();
    if (first == SqlLexer.DEFINE || first == SqlLexer.UNDEFINE || first == SqlLexer.RUN) {
      diagnostics.check(() -> obey(Parser.parse(tokens, SqlParser::wholeDirective), settings));
      return List.of();
    }
    return diagnostics
        .attempt(() -> Parser.statements(tokens))
        .orElseGet(() -> List.of(Splitter.broken(tokens)));
  }

  private void obey(
      SqlParser.WholeDirectiveContext directive, List<Statement.SetProperty> settings) {
    if (directive.DEFINE() != null) {
      variables.define(Literals.name(directive.name()).text(), Literals.text(directive.literal()));
    } else if (directive.UNDEFINE() != null) {
      variables.undefine(Literals.name(directive.name()).text());
    } else {
      include((Lexeme) directive.STRING().getSymbol(), settings);
    }
  }

  private void include(Lexeme path, List<Statement.SetProperty> settings) {
    Span at = path.span();
    Path file = resolve(Lexeme.unquoted(path), at);
    Path identity = InputFiles.identity(file);
    if (open.contains(identity)) {
      List<String> cycle =
          Stream.concat(
                  open.stream().dropWhile(outer -> !outer.equals(identity)), Stream.of(identity))
              .map(member -> String.valueOf(member.getFileName()))
              .toList();
      throw Diagnostic.error(
              "include-cycle", "scripts include each other: " + String.join(" → ", cycle), at)
          .withHint("remove one RUN SCRIPT")
          .exception();
    }
    if (++includes > MAX_INCLUDES || open.size() > NestingLimit.MAX_LEVELS) {
      String message =
          "RUN SCRIPT can include %d files, %d levels deep"
              .formatted(MAX_INCLUDES, NestingLimit.MAX_LEVELS);
      throw Diagnostic.error("too-deep", message, at).exception();
    }
    if (!listed.contains(identity)) {
      included.add(identity);
      readFile(file, at, settings);
    }
  }

  private static Path resolve(String path, Span at) {
    try {
      return Path.of(at.file().name()).resolveSibling(path);
    } catch (InvalidPathException invalid) {
      throw Diagnostic.error("unreadable-file", "this is not a path: " + invalid.getReason(), at)
          .exception();
    }
  }
}
