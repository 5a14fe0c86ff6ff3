package io.confluent.ksql.schema.ksql;

import io.confluent.ksql.schema.ksql.types.SqlType;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An argument of a call, as a schema provider sees it. The literal NULL has no type. */
public record SqlArgument(Optional<SqlType> getSqlType) {
  public static SqlArgument of(@Nullable SqlType type) {
    return new SqlArgument(Optional.ofNullable(type));
  }

  public SqlType getSqlTypeOrThrow() {
    return getSqlType.orElseThrow();
  }
}
