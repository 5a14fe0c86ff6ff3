package io.ksqlnode.testing;

import java.nio.file.Path;
import java.util.function.Consumer;

/** One test, of any kind. Only a {@link TestRunner} can run it. */
public final class TestCase {
  private final Path file;
  private final String name;
  private final Consumer<Workbench> body;

  /** The body throws a {@link TestFailure} if the test does not hold. */
  TestCase(Path file, String name, Consumer<Workbench> body) {
    this.file = file;
    this.name = name;
    this.body = body;
  }

  public Path file() {
    return file;
  }

  public String name() {
    return name;
  }

  void run(Workbench workbench) {
    body.accept(workbench);
  }

  @Override
  public String toString() {
    return file + ": " + name;
  }
}
