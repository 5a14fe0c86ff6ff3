package io.confluent.ksql.function.udaf;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** A bundled copy from when a factory had one schema, not an array of them. */
@Retention(RetentionPolicy.RUNTIME)
public @interface UdafFactory {
  String description();

  String paramSchema() default "";
}
