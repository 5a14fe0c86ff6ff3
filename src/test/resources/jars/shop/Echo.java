package com.acme;

import io.confluent.ksql.function.udf.Udf;
import io.confluent.ksql.function.udf.UdfDescription;
import io.confluent.ksql.function.udf.UdfParameter;
import io.confluent.ksql.schema.ksql.SqlArgument;
import io.confluent.ksql.schema.ksql.types.SqlDecimal;
import io.confluent.ksql.schema.ksql.types.SqlType;
import io.confluent.ksql.schema.ksql.types.SqlTypes;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.sql.Date;
import java.sql.Time;
import java.sql.Timestamp;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.Configurable;
import org.apache.kafka.connect.data.Schema;
import org.apache.kafka.connect.data.SchemaBuilder;
import org.apache.kafka.connect.data.Struct;

@UdfDescription(name = "echo", description = "Shows what it is given.")
public class Echo implements Configurable {
  private Map<String, ?> settings;

  @Override
  public void configure(Map<String, ?> settings) {
    this.settings = settings;
  }

  @Udf
  public List<String> settings() {
    return settings.keySet().stream().sorted().toList();
  }

  @Udf
  public long twice(long number) {
    return 2 * number;
  }

  @Udf
  public String text(String text) {
    if ("secret".equals(text)) {
      throw new IllegalStateException(text);
    }
    return "<" + text + ">";
  }

  @Udf
  public static String many(boolean flag, int... numbers) {
    return flag + Arrays.toString(numbers);
  }

  @Udf
  public List<Long> times(Date date, Time time, Timestamp timestamp) {
    return List.of(date.getTime(), time.getTime(), timestamp.getTime());
  }

  @Udf
  public ByteBuffer bytes(ByteBuffer bytes) {
    return bytes.put((byte) 'X');
  }

  @Udf
  public <T> Map<String, T> last(List<T> list) {
    return Map.of("last", list.remove(list.size() - 1));
  }

  @Udf(schema = "STRUCT<label STRING, day DATE>")
  public Struct label(@UdfParameter(schema = "STRUCT<name STRING, age INT>") Struct person) {
    Schema schema =
        SchemaBuilder.struct()
            .field("day", org.apache.kafka.connect.data.Date.SCHEMA)
            .field("LABEL", Schema.STRING_SCHEMA)
            .build();
    return new Struct(schema)
        .put("LABEL", person.getString("NAME") + person.getInt32("AGE"))
        .put("day", new Date(86_400_000));
  }

  @Udf(schemaProvider = "ofProduct")
  public BigDecimal product(BigDecimal first, BigDecimal second) {
    return first.multiply(second);
  }

  public SqlType ofProduct(List<SqlArgument> arguments) {
    return SqlTypes.decimal(4, ((SqlDecimal) arguments.get(0).getSqlTypeOrThrow()).getScale());
  }
}
