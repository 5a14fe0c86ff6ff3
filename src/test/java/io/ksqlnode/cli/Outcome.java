package io.ksqlnode.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;

/** What a command printed, and its exit code. */
public record Outcome(int code, String out, String err) {
  public static Outcome of(List<String> arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int code =
        Main.run(new PrintWriter(out), new PrintWriter(err), arguments.toArray(String[]::new));
    return new Outcome(code, out.toString(), err.toString());
  }

  /** The lines of a command that has succeeded. */
  public List<String> lines() {
    return outAfter(0).lines().toList();
  }

  /** The output of a command that must have ended with this code. */
  public String outAfter(int expectedCode) {
    assertThat(code).as("%s%s", out, err).isEqualTo(expectedCode);
    return out;
  }
}
