package io.ksqlnode.function.builtin;

import io.ksqlnode.function.Declarations;
import io.ksqlnode.function.FunctionCatalog;
import io.ksqlnode.function.aggregate.Aggregates;

/** The functions that every query may call. */
public final class BuiltIns {
  public static final FunctionCatalog CATALOG =
      FunctionCatalog.EMPTY
          .with(
              Declarations.in(
                  "Strings",
                  StringFunctions.class,
                  SearchFunctions.class,
                  CharacterFunctions.class,
                  MaskFunctions.class))
          .with(Declarations.in("Regular expressions", RegexFunctions.class))
          .with(Declarations.in("Bytes", BytesFunctions.class))
          .with(
              Declarations.in(
                  "Numbers", MathFunctions.class, RoundingFunctions.class, GeoFunctions.class))
          .with(Declarations.in("Dates and times", TimeFunctions.class, TimeTextFunctions.class))
          .with(Declarations.in("Choosing a value", ChoiceFunctions.class))
          .with(
              Declarations.in(
                  "Arrays and maps",
                  ArrayFunctions.class,
                  SeriesFunctions.class,
                  MapFunctions.class,
                  LambdaFunctions.class))
          .with(Declarations.in("JSON", JsonFunctions.class))
          .with(Declarations.in("URLs", UrlFunctions.class))
          .with(Declarations.in("Table functions", TableFunctions.class))
          .with(Aggregates.ALL);

  private BuiltIns() {}
}
