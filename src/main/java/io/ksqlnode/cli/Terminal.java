package io.ksqlnode.cli;

import java.io.IOException;

/** Tells whether a person is watching a standard stream. */
enum Terminal {
  OUTPUT(1),
  ERROR(2);

  private final int descriptor;

  Terminal(int descriptor) {
    this.descriptor = descriptor;
  }

  /** Java's own console says nothing of one stream alone, so the shell is asked. */
  boolean isAttached() throws InterruptedException {
    try {
      ProcessBuilder test = new ProcessBuilder("sh", "-c", "test -t " + descriptor);
      return test.inheritIO().start().waitFor() == 0;
    } catch (IOException noShell) {
      return false;
    }
  }
}
