package com.example;

import io.confluent.ksql.function.udf.Udf;
import io.confluent.ksql.function.udf.UdfDescription;
import java.util.Locale;

/** A scalar function. */
@UdfDescription(name = "slug", description = "A title as part of a URL.")
public class Slug {
  @Udf
  public String slug(String title) {
    return title == null
        ? null
        : String.join("-", new Words().words(title)).toLowerCase(Locale.ROOT);
  }
}
