package io.ksqlnode.sql.parser;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.sql.tree.Printer;
import io.ksqlnode.sql.tree.Script;
import io.ksqlnode.sql.tree.Statement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptsTest {
  private final Diagnostics diagnostics = new Diagnostics();

  private Script parse(String sql) {
    return new Scripts(Map.of("env", "prod"), diagnostics)
        .add(new SourceFile("etl.sql", sql).whole())
        .script();
  }

  private Script load(Path... paths) {
    Scripts scripts = new Scripts(Map.of(), diagnostics);
    List.of(paths).forEach(scripts::add);
    return scripts.script();
  }

  private List<String> printed(Script script) {
    assertThat(diagnostics.all()).isEmpty();
    return script.statements().stream().map(Printer::print).toList();
  }

  private static Path write(Path directory, String name, String sql) throws IOException {
    Files.createDirectories(directory);
    return Files.writeString(directory.resolve(name), sql);
  }

  @Test
  void readsAFileAsItWasSaved() {
    String sql = "\uFEFF// it's;\r\ndrop \\\r\n stream\u00a0\"a\";; /* ; */ -- ;\rPRINT ';😀' \\";
    assertThat(printed(parse(sql))).containsExactly("DROP STREAM `a`", "PRINT ';😀'");
  }

  @Test
  void reportsEveryMistakeAndKeepsWhatABrokenStatementDeclares() {
    Script script =
        parse(
            """
            CREATE OR REPLACE STREAM IF NOT EXISTS a (x INT y INT);
            CREATE TABLE b AS SELECT x FROM a;
            CRATE STREAM e (x INT);
            CREATE STREAM c AS SELECT x FROM a
            CREATE STREAM d WITH (kafka_topic='${nope}');
            """);
    assertThat(diagnostics.all()).map(mistake -> mistake.span().line()).containsExactly(1, 3, 4, 5);
    assertThat(script.statements())
        .map(each -> each instanceof Statement.Broken broken ? "" + broken.declared() : "parsed")
        .containsExactly("A", "parsed", "E", "parsed", "D");
  }

  @Test
  void anInsertOfSeveralRowsIsAStatementForEach() {
    assertThat(printed(parse("INSERT INTO s VALUES (1), (2)")))
        .containsExactly("INSERT INTO `S` VALUES (1)", "INSERT INTO `S` VALUES (2)");
  }

  @Test
  void replacesVariables() {
    String sql =
        """
        DEFINE env = 'dev'; DEFINE n = '1 + 2'; DEFINE Who = 'o''${ENV}';
        SELECT ${n}, '${who}', '$${n}', `${env}` FROM s_${env}; -- ${unknown}
        CREATE SINK CONNECTOR c WITH (a='${file:/run/db:user}', b='${env}_${topic}');
        """;
    assertThat(printed(parse(sql)))
        .containsExactly(
            "SELECT 1 + 2, 'o''prod', '${n}', `prod` FROM `S_PROD`",
            "CREATE SINK CONNECTOR `C` WITH ('a' = '${file:/run/db:user}', 'b' = 'prod_${topic}')");
  }

  @Test
  void locatesEachUndefinedVariable() {
    parse("DEFINE gone = 'x'; UNDEFINE gone; SELECT '${gone}-${evn}' FROM s");
    assertThat(diagnostics.all())
        .map(each -> each.span().text())
        .containsExactly("${gone}", "${evn}");
    assertThat(diagnostics.all().get(1).hint()).isEqualTo("did you mean env?");
  }

  @Test
  void refusesVariablesThatGrowWithoutBound() {
    parse("DEFINE a = 'xx';" + "DEFINE a = '${a}${a}';".repeat(64));
    assertThat(diagnostics.all()).map(Diagnostic::code).containsOnly("too-large");
  }

  @Test
  void aSetHoldsBelowItInItsFileAndInWhatThatIncludes(@TempDir Path dir) throws IOException {
    write(
        dir,
        "1.sql",
        "PRINT a; SET 'k'='1'; RUN SCRIPT 'lib/in.sql'; PRINT c; UNSET 'k'; PRINT d; SET 'k'='3'");
    write(dir.resolve("lib"), "in.sql", "PRINT b; SET 'k'='2'");
    write(dir, "2.sql", "PRINT e");
    assertThat(load(dir).entries())
        .filteredOn(entry -> entry.statement() instanceof Statement.Interactive)
        .map(
            entry ->
                entry.settings().stream().map(Statement.SetProperty::value).toList().toString())
        .containsExactly("[]", "[1]", "[1]", "[]", "[]");
  }

  @Test
  void readsEachFileOfAConfigMapOnceInNameOrder(@TempDir Path dir) throws IOException {
    Path version = dir.resolve("..2027_01_05");
    Files.createSymbolicLink(dir.resolve("..data"), dir.relativize(version));
    for (String name : List.of("b.sql", "a.SQL", "c.sql", "notes.txt")) {
      write(
          version,
          name,
          "PRINT '" + name + "';" + (name.equals("b.sql") ? "RUN SCRIPT 'c.sql'" : ""));
      Files.createSymbolicLink(dir.resolve(name), Path.of("..data", name));
    }
    assertThat(printed(load(dir, dir.resolve("b.sql"))))
        .containsExactly("PRINT 'a.SQL'", "PRINT 'b.sql'", "PRINT 'c.sql'");
  }

  @Test
  void namesTheFilesOfACycle(@TempDir Path dir) throws IOException {
    write(dir, "b.sql", "RUN SCRIPT './a.sql';");
    load(write(dir, "a.sql", "RUN SCRIPT 'b.sql';"));
    assertThat(diagnostics.all())
        .singleElement()
        .asString()
        .contains("a.sql → b.sql → a.sql", "b.sql:1:12");
  }

  @Test
  void saysWhyAFileCannotBeRead(@TempDir Path dir) throws IOException {
    Path wide = Files.writeString(dir.resolve("wide.sql"), "PRINT a", UTF_16);
    load(wide, dir.resolve("wdie.sql"), Files.createDirectory(dir.resolve("empty")));
    assertThat(diagnostics.all())
        .hasSize(3)
        .asString()
        .contains("not UTF-8", "did you mean wide.sql?", "no *.sql file");
  }

  @Test
  void theHashFollowsTheTextAndNotThePath(@TempDir Path dir) throws IOException {
    String hash = load(write(dir, "a.sql", "PRINT a;\n")).hash();
    assertThat(load(write(dir, "b.sql", "PRINT a;\r\n")).hash()).isEqualTo(hash);
    assertThat(load(write(dir, "a.sql", "PRINT b;\n")).hash()).isNotEqualTo(hash);
  }
}
