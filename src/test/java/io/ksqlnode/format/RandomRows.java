package io.ksqlnode.format;

import io.ksqlnode.type.Blob;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import io.ksqlnode.type.Text;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Draws types, and values of them.
 *
 * @param protobuf whether to keep to what Protobuf can hold without loss
 */
record RandomRows(Random random, boolean protobuf) {
  private static final List<SqlType> SCALARS =
      List.of(
          SqlType.BOOLEAN,
          SqlType.INTEGER,
          SqlType.BIGINT,
          SqlType.DOUBLE,
          SqlType.STRING,
          SqlType.BYTES,
          SqlType.DATE,
          SqlType.TIME,
          SqlType.TIMESTAMP,
          new DecimalType(30, 4));

  StructType struct(int depth) {
    return new StructType(
        IntStream.rangeClosed(0, random.nextInt(6))
            .mapToObj(i -> new Field("F" + i, type(depth)))
            .toList());
  }

  Object present(SqlType type) {
    return switch (type.kind()) {
      case BOOLEAN -> random.nextBoolean();
      case INTEGER -> random.nextInt() >> random.nextInt(32);
      case DATE -> random.nextInt(-700_000, 2_900_000);
      case TIME -> random.nextInt(86_400_000);
      case BIGINT, TIMESTAMP -> random.nextLong() >> random.nextInt(64);
      case DOUBLE ->
          random.nextInt(4) == 0 ? 0.0 : Math.scalb(random.nextGaussian(), random.nextInt(-99, 99));
      case DECIMAL ->
          new BigDecimal(new BigInteger(random.nextInt(90), random), 4).subtract(BigDecimal.TEN);
      case STRING -> text();
      case BYTES -> Blob.of(text().bytes());
      case ARRAY ->
          Stream.generate(() -> element((ArrayType) type)).limit(random.nextInt(4)).toList();
      case MAP -> map((MapType) type);
      case STRUCT ->
          ((StructType) type).fields().stream().map(field -> nullable(field.type())).toList();
      case NULL -> throw new IllegalArgumentException();
    };
  }

  private SqlType type(int depth) {
    return switch (depth == 0 ? -1 : random.nextInt(7)) {
      case 0 -> new ArrayType(protobuf ? single(depth - 1) : type(depth - 1));
      case 1 -> new MapType(SqlType.STRING, type(depth - 1));
      default -> single(depth);
    };
  }

  private SqlType single(int depth) {
    return depth > 0 && random.nextInt(5) == 0
        ? struct(depth - 1)
        : SCALARS.get(random.nextInt(SCALARS.size()));
  }

  private @Nullable Object nullable(SqlType type) {
    boolean repeated = protobuf && (type instanceof ArrayType || type instanceof MapType);
    return !repeated && random.nextInt(5) == 0 ? null : present(type);
  }

  private @Nullable Object element(ArrayType type) {
    return protobuf ? present(type.element()) : nullable(type.element());
  }

  private Map<Object, @Nullable Object> map(MapType type) {
    Map<Object, @Nullable Object> map = new LinkedHashMap<>();
    for (int left = random.nextInt(4); left > 0; left--) {
      map.put(text(), nullable(type.value()));
    }
    return map;
  }

  /** Now and then long enough for its length to take two or three bytes. */
  private Text text() {
    String piece = List.of("a", "é\"", "日\0", "😀").get(random.nextInt(4));
    return Text.of(piece.repeat(random.nextInt(random.nextInt(20) == 0 ? 6000 : 4)));
  }
}
