package io.ksqlnode.plan.classic;

import io.ksqlnode.format.Utf8;
import io.ksqlnode.function.Declarations;
import io.ksqlnode.function.FunctionException;
import io.ksqlnode.function.Sql;
import io.ksqlnode.function.SqlFunction;
import io.ksqlnode.type.Text;
import java.util.List;

/** What the rewrite leaves to be decided by a value's type or its bytes. Only it calls these. */
public final class ClassicFunctions {
  static final String KEY_TEXT = "CLASSIC_KEY_TEXT";
  static final String HAS_KEY = "CLASSIC_HAS_KEY";
  static final String INDEX = "CLASSIC_INDEX";

  public static final List<SqlFunction> ALL = Declarations.in("Classic", ClassicFunctions.class);

  private ClassicFunctions() {}

  @Sql(KEY_TEXT + "(key STRING) -> STRING")
  @Sql.Doc(
      text = "A key as text, with U+FFFD for bytes that are not UTF-8.",
      example = KEY_TEXT + "('a')",
      result = "'a'")
  public static Text keyText(Text key) {
    return Utf8.isValid(key.array(), key.offset(), key.end()) ? key : Text.of(key.toString());
  }

  @Sql(HAS_KEY + "(missing BOOLEAN) -> BOOLEAN")
  @Sql.Doc(
      text = "Fails if a key is missing, so that the row which is dropped gets a dead letter.",
      example = HAS_KEY + "(FALSE)",
      result = "TRUE")
  public static boolean hasKey(boolean missing) {
    if (missing) {
      throw new FunctionException("the PARTITION BY column is NULL, so the row is dropped");
    }
    return true;
  }

  @Sql(INDEX + "(position BIGINT) -> BIGINT")
  @Sql.Doc(
      text = "A position from 0 as one from 1. A map's key stays as it is.",
      example = INDEX + "(0)",
      result = "1")
  public static long index(long position) {
    return position < 0 || position == Long.MAX_VALUE ? position : position + 1;
  }

  @Sql(INDEX + "(key STRING) -> STRING")
  public static Text index(Text key) {
    return key;
  }
}
