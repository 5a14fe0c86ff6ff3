package io.confluent.ksql.function.udf;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a public method as an overload of its class's scalar function. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Udf {
  String description() default "";

  /** The SQL type of the result, where its Java type does not say: a STRUCT or a DECIMAL. */
  String schema() default "";

  /** Names a method of the same class that gives the type of the result from the arguments. */
  String schemaProvider() default "";
}
