package io.confluent.ksql.function.udaf;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a public static method that makes a {@link Udaf} from the call's trailing literals. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface UdafFactory {
  String description();

  /** The SQL type of each argument that a row supplies, where its Java type does not say. */
  String[] paramSchema() default {};

  /** The SQL type of the state, where its Java type does not say. */
  String aggregateSchema() default "";

  /** The SQL type of the result, where its Java type does not say. */
  String returnSchema() default "";
}
