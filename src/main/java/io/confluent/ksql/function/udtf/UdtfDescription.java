package io.confluent.ksql.function.udtf;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Makes a class a table function, whose overloads are its {@link Udtf} methods. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface UdtfDescription {
  /** The name in SQL, in any letter case. */
  String name();

  String description();

  String category() default "OTHER";

  String author() default "";

  String version() default "";
}
