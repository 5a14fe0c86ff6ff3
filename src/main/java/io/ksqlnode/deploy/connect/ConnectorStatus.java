package io.ksqlnode.deploy.connect;

import org.jspecify.annotations.Nullable;

/**
 * A connector that the files declare, as Kafka Connect last reported it.
 *
 * @param state RUNNING if it and all its tasks are; else such as WAITING, PAUSED or FAILED
 * @param reason why it is not running, without secrets
 */
public record ConnectorStatus(String name, String state, @Nullable String reason) {
  /** Connect cannot be asked. */
  static final String WAITING = "WAITING";

  /** Connect has it, and no task runs yet. */
  static final String STARTING = "STARTING";
}
