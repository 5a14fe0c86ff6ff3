package io.ksqlnode.function;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a public static method as an overload of a function.
 *
 * <p>Its parameters take the SQL arguments in order, in the Java form of their types. NULL in gives
 * NULL out, unless the parameter is {@code @Nullable}. A STRING may be taken as any class with a
 * static {@code parse(String)}: see {@link Preparer}. A parameter of type {@code SqlType} takes no
 * argument, and is given the type of the result, or that of an argument if it has {@link TypeOf}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Sql {
  /** Its signatures; see {@link Signature#parse}. */
  String[] value();

  /** Whether it returns a list of rows' values. */
  boolean table() default false;

  /** Whether the same arguments always give the same result. */
  boolean deterministic() default true;

  /**
   * Names a public static method of the same class, from {@link Call} to the type of the result. It
   * may refuse the call with a {@link BindException}.
   */
  String typedBy() default "";

  /** Stands on exactly one method of each function. See {@link Description}. */
  @Retention(RetentionPolicy.RUNTIME)
  @Target(ElementType.METHOD)
  @interface Doc {
    String text();

    String example();

    String result();
  }

  /** Asks for the type of an argument, counted from 0. */
  @Retention(RetentionPolicy.RUNTIME)
  @Target(ElementType.PARAMETER)
  @interface TypeOf {
    int value();
  }
}
