package io.ksqlnode.deploy.diff;

/** Why something cannot be done, and what a person can do about it. */
public record Problem(String reason, String fix) {
  @Override
  public String toString() {
    return reason + ". Fix: " + fix;
  }
}
