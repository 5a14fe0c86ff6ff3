package io.ksqlnode.function.builtin;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.ksqlnode.codegen.RowPrograms;
import io.ksqlnode.function.Description;
import io.ksqlnode.function.Evaluator;
import io.ksqlnode.function.SqlFunction;
import io.ksqlnode.plan.expression.Conversions;
import io.ksqlnode.plan.expression.Expr;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Holds docs/functions.md to the declarations, and runs its examples. -Ddocs.write=true rewrites
 * it.
 */
class FunctionsPageTest {
  private static final Path PAGE = Path.of("docs/functions.md");
  private static final String MARKER =
      "<!-- Generated from the declarations by FunctionsPageTest. -->\n";
  private static final Map<String, String> INTRODUCTIONS =
      Map.of(
          "Aggregates",
          "\nThe examples run over four rows, in which `n` is 2, 5, NULL and 2, and `s` is 'a', 'b',"
              + " NULL and 'a'.\n",
          "Table functions",
          "\nAn example's rows are shown as an array.\n");

  @Test
  void thePageDescribesEveryFunction() throws IOException {
    String page = Files.readString(PAGE);
    String expected = page.substring(0, page.indexOf(MARKER)) + MARKER + reference();
    if (Boolean.getBoolean("docs.write")) {
      Files.writeString(PAGE, expected);
    }
    assertThat(Files.readString(PAGE))
        .as("run this test with -Ddocs.write=true")
        .isEqualTo(expected);
  }

  @TestFactory
  Stream<DynamicTest> eachExampleGivesItsResult() {
    return BuiltIns.CATALOG.all().stream()
        .filter(function -> function.kind() != SqlFunction.Kind.AGGREGATE)
        .map(function -> DynamicTest.dynamicTest(function.name(), () -> run(function)));
  }

  private static void run(SqlFunction function) {
    Description description = function.description();
    assertThat(description.example()).contains(function.name() + "(");
    Expr example = Evaluator.BUILT_IN.type(description.example());
    Expr result = Conversions.cast(Evaluator.BUILT_IN.type(description.result()), example.type());
    Row row = RowPrograms.evaluate(List.of(example, result), Assertions::fail);
    if (example.type().equals(SqlType.DOUBLE)) {
      assertThat(row.getDouble(0)).isCloseTo(row.getDouble(1), within(1e-9));
    } else {
      assertThat(row.get(0)).isEqualTo(row.get(1));
    }
  }

  private static String reference() {
    Map<String, List<SqlFunction>> categories =
        BuiltIns.CATALOG.all().stream()
            .collect(
                Collectors.groupingBy(
                    function -> function.description().category(),
                    TreeMap::new,
                    Collectors.toList()));
    StringBuilder page = new StringBuilder("\n## Index\n\n| kind | functions |\n| --- | --- |\n");
    categories.forEach(
        (category, functions) ->
            page.append(
                functions.stream()
                    .map(FunctionsPageTest::link)
                    .collect(joining(" ", "| " + category + " | ", " |\n"))));
    categories.forEach(
        (category, functions) -> {
          page.append("\n## ")
              .append(category)
              .append('\n')
              .append(INTRODUCTIONS.getOrDefault(category, ""));
          functions.forEach(function -> page.append(entry(function)));
        });
    return page.toString();
  }

  private static String link(SqlFunction function) {
    return "[%s](#%s)".formatted(function.name(), function.name().toLowerCase(Locale.ROOT));
  }

  private static String entry(SqlFunction function) {
    Description description = function.description();
    String signatures =
        function.overloads().stream()
            .map(overload -> "    " + overload.signature())
            .collect(joining("\n"));
    return "\n### %s\n\n%s\n\n%s\n\n`%s` gives `%s`.\n"
        .formatted(
            function.name(),
            signatures,
            description.text(),
            description.example(),
            description.result());
  }
}
