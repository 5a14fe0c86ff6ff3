package io.ksqlnode.node;

import java.util.Objects;

/** Which ksql-node this is. */
public final class Version {
  /** The version in the jar's manifest. */
  public static final String CURRENT =
      Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "dev");

  private Version() {}
}
