package io.ksqlnode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.sanitizers.Constants;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** A seeded run of Jazzer, in a JVM of its own since it instruments classes and exits. */
public final class Fuzzing {
  private Fuzzing() {}

  /** Mutates the samples, guided by coverage of one package, and fails if the target throws. */
  public static void run(
      Class<?> target, String covered, List<byte[]> samples, int runs, Path directory)
      throws IOException, InterruptedException {
    // Named one by one, since a directory is read in an order that differs between file systems.
    List<String> names = IntStream.range(0, samples.size()).mapToObj(i -> "sample-" + i).toList();
    for (int i = 0; i < samples.size(); i++) {
      Files.write(directory.resolve(names.get(i)), samples.get(i));
    }
    Path log = directory.resolve("log");
    Process jazzer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmx512m",
                "-cp",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + target.getName(),
                "--instrumentation_includes=" + covered + ".**",
                "--custom_hook_includes=" + covered + ".**",
                // Hooking the JDK for injections, which no parser can have, takes longer than the
                // run.
                "--disabled_hooks="
                    + String.join(File.pathSeparator, Constants.SANITIZER_HOOK_NAMES),
                "-seed=1",
                "-runs=" + runs,
                "-seed_inputs=" + String.join(",", names))
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    int exit = jazzer.waitFor();
    String output = Files.readString(log, ISO_8859_1);
    assertThat(output).contains("Done " + runs + " runs");
    assertThat(exit).as(output).isZero();
  }
}
