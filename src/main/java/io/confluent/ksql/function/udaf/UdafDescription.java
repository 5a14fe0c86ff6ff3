package io.confluent.ksql.function.udaf;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Makes a class an aggregate function, whose overloads are its {@link UdafFactory} methods. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface UdafDescription {
  /** The name in SQL, in any letter case. */
  String name();

  String description();

  String category() default "OTHER";

  String author() default "";

  String version() default "";
}
