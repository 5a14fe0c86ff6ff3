package io.ksqlnode.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.InputFiles;
import io.ksqlnode.sql.JsonFiles;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.sql.Span;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the tests in files and directories. */
public final class TestFiles {
  private static final String FORMAT_PLACEHOLDER = "{FORMAT}";

  private final Diagnostics diagnostics = new Diagnostics();
  private final Set<Path> seen = new HashSet<>();
  private final List<TestCase> tests = new ArrayList<>();

  private TestFiles() {}

  /**
   * The suites and SQL tests at these paths, in name order and at any depth. A directory's other
   * files, such as queries and schemas, are passed over. Throws if a file cannot be read.
   */
  public static List<TestCase> find(List<Path> paths) {
    TestFiles files = new TestFiles();
    paths.forEach(path -> files.diagnostics.check(() -> files.add(path, true)));
    files.diagnostics.throwIfErrors();
    return List.copyOf(files.tests);
  }

  /** The test in ksql-test-runner's three files. */
  public static TestCase triple(Path statements, @Nullable Path inputs, Path outputs) {
    Span sql = InputFiles.read(statements, Span.NONE).whole();
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    if (inputs != null) {
      json.set("inputs", list(InputFiles.read(inputs, Span.NONE), "inputs"));
    }
    json.set("outputs", list(InputFiles.read(outputs, Span.NONE), "outputs"));
    return new TestCase(
        statements,
        String.valueOf(statements.getFileName()),
        new SuiteCase(json, List.of(sql))::run);
  }

  private void add(Path path, boolean named) {
    if (!seen.add(InputFiles.identity(path))) {
      return;
    }
    if (Files.isDirectory(path)) {
      InputFiles.list(path).forEach(entry -> diagnostics.check(() -> add(entry, false)));
    } else if (InputFiles.hasExtension(path, ".json")) {
      SourceFile file = InputFiles.read(path, Span.NONE);
      if (named || file.text().contains("\"tests\"") || file.text().contains("\"statements\"")) {
        list(file, "tests").forEach(json -> addCase(path, json));
      }
    } else if (named || InputFiles.hasExtension(path, ".sql")) {
      tests.addAll(SqlTest.read(path, InputFiles.read(path, Span.NONE)));
    }
  }

  private static JsonNode list(SourceFile file, String field) {
    JsonNode list = JsonFiles.parse(file).path(field);
    if (!list.isArray()) {
      throw Diagnostic.error("invalid-test", "there is no list of " + field, new Span(file, 0, 0))
          .withHint("the file must be {\"" + field + "\": [ … ]}")
          .exception();
    }
    return list;
  }

  /** A case with a list of formats stands for one case in each. */
  private void addCase(Path path, JsonNode json) {
    String name = json.path("name").asText("unnamed case");
    if (!json.path("format").isArray() || json.get("format").isEmpty()) {
      addCase(path, name, json);
      return;
    }
    for (JsonNode format : json.get("format")) {
      String text = json.toString().replace(FORMAT_PLACEHOLDER, format.asText());
      addCase(
          path,
          name + " - " + format.asText(),
          JsonFiles.parse(new SourceFile(path.toString(), text)));
    }
  }

  private void addCase(Path path, String name, JsonNode json) {
    tests.add(
        new TestCase(path, name, bench -> new SuiteCase(json, statements(path, json)).run(bench)));
  }

  /** The name keeps the suite's directory, since RUN SCRIPT starts from there. */
  private static List<Span> statements(Path suite, JsonNode json) {
    if (!json.has("statements")) {
      return List.of();
    }
    String sql =
        Json.list(json, "statements").stream()
            .map(statement -> Json.plain(statement).strip())
            .map(statement -> statement.endsWith(";") ? statement : statement + "\n;")
            .collect(Collectors.joining("\n"));
    return List.of(new SourceFile(suite + " (statements)", sql).whole());
  }
}
