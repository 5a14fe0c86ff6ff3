package io.ksqlnode.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real script, with a launcher that takes this build's classes. */
@Timeout(180)
class QuickstartIT {
  private static final String LAUNCHER =
      """
      #!/bin/sh
      exec "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx500m \\
        -cp "$KSQL_NODE_JARS" io.ksqlnode.cli.Main "$@"
      """;

  private final Set<ProcessHandle> started = new HashSet<>();
  @TempDir private Path directory;

  @AfterEach
  void killWhatIsLeft() {
    started.forEach(ProcessHandle::destroyForcibly);
  }

  @Test
  void showsResultsAndEndsByItself() throws Exception {
    Process script = start();
    String output = readUntil("Stopping.", script);
    assertThat(script.waitFor()).as(output).isZero();
    assertThat(output)
        .containsPattern("user_\\d+ +\\| /[A-Z]* +\\| +(404|500)\n")
        .containsPattern("/cart +\\| +\\d+ \\| +\\d+\n");
    assertThat(started).hasSizeGreaterThan(2).noneMatch(ProcessHandle::isAlive);
  }

  @Test
  void aSignalLeavesNoProcessBehind() throws Exception {
    Process script = start();
    readUntil("Generating records", script);
    script.toHandle().destroy();
    assertThat(script.waitFor()).isEqualTo(143);
    assertThat(started).hasSizeGreaterThan(1).noneMatch(ProcessHandle::isAlive);
  }

  private Process start() throws IOException {
    Path launcher = Files.writeString(directory.resolve("ksql-node"), LAUNCHER);
    assertThat(launcher.toFile().setExecutable(true)).isTrue();
    ProcessBuilder script = Example.script("scripts/quickstart");
    script.environment().put("KSQL_NODE", launcher.toString());
    Process process = script.start();
    started.add(process.toHandle());
    return process;
  }

  /** Also notes every process that the script has running as it prints. */
  private String readUntil(String start, Process script) throws IOException {
    StringBuilder output = new StringBuilder();
    BufferedReader reader = script.inputReader();
    for (String line = reader.readLine(); line != null; line = reader.readLine()) {
      output.append(line).append('\n');
      script.descendants().forEach(started::add);
      if (line.startsWith(start)) {
        break;
      }
    }
    return output.toString();
  }
}
