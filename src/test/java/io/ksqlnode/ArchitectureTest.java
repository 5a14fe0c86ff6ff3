package io.ksqlnode;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** Top down, as in docs/architecture.md. The empty name is the package of KsqlNode. */
  private static final List<String> LAYERS =
      List.of(
          "type",
          "sql",
          "settings",
          "function",
          "format",
          "plan",
          "codegen",
          "streams",
          "deploy",
          "node",
          "",
          "local",
          "testing",
          "datagen",
          "query",
          "cli");

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("/test/"))
          .importPackages("io.ksqlnode");

  @Test
  void everyPackageIsALayer() {
    noClasses().should().resideOutsideOfPackages(packages(LAYERS)).check(PRODUCT);
  }

  @Test
  void aPackageUsesOnlyThoseAboveIt() {
    for (int i = 1; i < LAYERS.size(); i++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(LAYERS.subList(0, i)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(LAYERS.subList(i, LAYERS.size())))
          .check(PRODUCT);
    }
  }

  @Test
  void eachLibraryStaysWhereItBelongs() {
    confine("org.antlr..", "io.ksqlnode.sql..");
    confine("org.codehaus.janino..", "io.ksqlnode.codegen..");
    confine("org.apache.kafka.streams..internals..", "io.ksqlnode.streams.kafka");
    confine("picocli..", "io.ksqlnode.cli..");
    confine("ch.qos.logback..", "io.ksqlnode.cli..");
    confine("kafka.server..", "io.ksqlnode.local..");
  }

  private static void confine(String library, String home) {
    noClasses()
        .that()
        .resideOutsideOfPackage(home)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(PRODUCT);
  }

  private static String[] packages(List<String> layers) {
    return layers.stream()
        .map(layer -> layer.isEmpty() ? "io.ksqlnode" : "io.ksqlnode." + layer + "..")
        .toArray(String[]::new);
  }
}
