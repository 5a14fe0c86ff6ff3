package io.ksqlnode.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.Text;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.kafka.common.serialization.Serdes;
import org.junit.jupiter.api.Test;

class KafkaFormatTest {
  @Property(seed = "1", tries = 100)
  void hasTheBytesOfKafkasSerializers(
      @ForAll int small, @ForAll long large, @ForAll double real, @ForAll String string) {
    check(SqlType.INTEGER, small, Serdes.Integer().serializer().serialize("", small));
    check(SqlType.BIGINT, large, Serdes.Long().serializer().serialize("", large));
    check(SqlType.DOUBLE, real, Serdes.Double().serializer().serialize("", real));
    check(SqlType.STRING, Text.of(string), Serdes.String().serializer().serialize("", string));
  }

  @Test
  void namesTheLikelyType() {
    assertThatThrownBy(() -> key(SqlType.INTEGER).read(new byte[Long.BYTES]))
        .hasMessage(
            "expected 4 bytes and found 8; this looks like a KAFKA BIGINT or DOUBLE,"
                + " and the source says KAFKA INTEGER");
    assertThatThrownBy(() -> key(SqlType.STRING).read(new byte[] {0, 0, 0, -1}))
        .hasMessageContaining("not UTF-8; this looks like a KAFKA INT");
  }

  private static void check(SqlType type, Object value, byte[] bytes) {
    assertThat(key(type).write(value)).isEqualTo(bytes);
    byte[] windowed = Arrays.copyOf(bytes, bytes.length + Long.BYTES);
    assertThat(key(type).read(windowed, bytes.length)).containsExactly(value);
  }

  private static Bound key(SqlType type) {
    return Bound.of("KAFKA", Part.KEY, new Field("K", type));
  }
}
