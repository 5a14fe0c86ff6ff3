package io.ksqlnode.function.jar;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.function.SqlFunction;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.Diagnostics;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.sql.Span;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Finds the functions in a directory of jars that were built for ksqlDB. */
public final class FunctionJars {
  private static final String CODE = "function-jar";
  private static final String CLASS = ".class";
  private static final List<String> MARKS =
      List.of("/udf/UdfDescription;", "/udtf/UdtfDescription;", "/udaf/UdafDescription;");

  private final FunctionCatalog given;
  private final Diagnostics diagnostics;
  private final Map<String, String> origins = new HashMap<>();
  private final List<SqlFunction> found = new ArrayList<>();

  private FunctionJars(FunctionCatalog given, Diagnostics diagnostics) {
    this.given = given;
    this.diagnostics = diagnostics;
  }

  /** Adds to a catalog the functions of every jar in a directory, and reports those it cannot. */
  public static FunctionCatalog load(
      Path directory, FunctionCatalog catalog, Diagnostics diagnostics) {
    FunctionJars jars = new FunctionJars(catalog, diagnostics);
    try (Stream<Path> files = Files.list(directory)) {
      files
          .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
          .sorted()
          .forEach(jars::addJar);
    } catch (IOException e) {
      diagnostics.add(
          Diagnostic.error(CODE, "cannot read the directory " + directory, Span.NONE)
              .withHint("ksql.extension.dir names a directory of function jars"));
    }
    return catalog.with(jars.found);
  }

  /**
   * The function that a class declares with ksqlDB's annotations.
   *
   * @throws IllegalArgumentException if it declares none, or one that cannot be called
   */
  public static SqlFunction declaredBy(Class<?> type) {
    return FunctionClass.read(type)
        .orElseThrow(
            () ->
                new InvalidFunctionException(
                    type.getName()
                        + " has no @UdfDescription, @UdtfDescription or @UdafDescription"));
  }

  private void addJar(Path jar) {
    try {
      List<String> classes = markedClasses(jar);
      // It stays open for as long as its functions may be called.
      ClassLoader loader = new JarLoader(jar);
      classes.forEach(name -> addClass(jar, name, loader));
    } catch (IOException | SecurityException e) {
      diagnostics.add(
          Diagnostic.error(CODE, "cannot read " + jar + " as a jar: " + e.getMessage(), Span.NONE)
              .withHint("copy it again, or take it out of ksql.extension.dir"));
    }
  }

  /** Looks at bytes, since loading every class of a jar would be slow and fail for many. */
  private static List<String> markedClasses(Path path) throws IOException {
    List<String> classes = new ArrayList<>();
    try (JarFile jar = new JarFile(path.toFile())) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName();
        if (name.endsWith(CLASS) && !name.startsWith("META-INF/") && isMarked(jar, entry)) {
          classes.add(name.substring(0, name.length() - CLASS.length()).replace('/', '.'));
        }
      }
    }
    Collections.sort(classes);
    return classes;
  }

  private static boolean isMarked(JarFile jar, JarEntry entry) throws IOException {
    try (InputStream bytes = jar.getInputStream(entry)) {
      return MARKS.stream().anyMatch(new String(bytes.readAllBytes(), ISO_8859_1)::contains);
    }
  }

  private void addClass(Path jar, String name, ClassLoader loader) {
    Span place = new SourceFile(jar.toString(), name).whole();
    try {
      FunctionClass.read(Class.forName(name, false, loader))
          .ifPresent(function -> add(function, place));
    } catch (InvalidFunctionException e) {
      diagnostics.add(Diagnostic.error(CODE, String.valueOf(e.getMessage()), place));
    } catch (UnsupportedClassVersionError e) {
      diagnostics.add(
          Diagnostic.error(CODE, name + " was compiled for a newer Java", place)
              .withHint("compile it with --release " + Runtime.version().feature()));
    } catch (ClassNotFoundException | LinkageError | RuntimeException e) {
      diagnostics.add(
          Diagnostic.error(CODE, "cannot load " + name + ": " + e, place)
              .withHint("a jar must hold the libraries that it needs"));
    }
  }

  private void add(SqlFunction function, Span place) {
    boolean taken = given.find(function.name()).isPresent();
    if (taken && place.text().startsWith("io.confluent.ksql.function.")) {
      return; // The jar bundles ksqlDB's engine, and this is one of its built-ins.
    }
    String other =
        taken
            ? "a built-in function"
            : origins.putIfAbsent(function.name(), place.text() + " in " + place.file().name());
    if (other == null) {
      found.add(function);
    } else {
      diagnostics.add(
          Diagnostic.error(
                  "function-clash", function.name() + " is also the name of " + other, place)
              .withHint("rename this function, or remove its jar"));
    }
  }
}
