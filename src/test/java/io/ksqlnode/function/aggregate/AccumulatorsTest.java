package io.ksqlnode.function.aggregate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.ksqlnode.function.Argument;
import io.ksqlnode.function.BindException;
import io.ksqlnode.function.builtin.BuiltIns;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class AccumulatorsTest {
  private static final SqlType PRICE = new DecimalType(4, 2);

  private final Reports reports = new Reports();

  private static final class Reports implements Accumulator.Context {
    final List<String> reasons = new ArrayList<>();
    long sequence;

    @Override
    public long sequence() {
      return sequence;
    }

    @Override
    public int maxBytes() {
      return 100;
    }

    @Override
    public void limit(String message) {
      reasons.add("limit");
    }

    @Override
    public void failed(String message) {
      reasons.add("expression");
    }
  }

  static Stream<Stored> storedForms() throws BindException {
    List<Object> numbers = List.of(3, -1, 3);
    List<Object> doubles = List.of(1.0, 3.0);
    List<Object> words = List.of(Text.of("b"), Text.of("a"), Text.of("b"));
    List<Object> prices = List.of(new BigDecimal("1.25"), new BigDecimal("2.00"));
    String moment = "0400" + "4010000000000000" + "4010000000000000" + "4000000000000000";
    return Stream.of(
        new Stored(bind("COUNT"), numbers, "06"),
        new Stored(bind("SUM", SqlType.INTEGER), numbers, "0a00"),
        new Stored(bind("SUM", SqlType.BIGINT), List.of(Long.MIN_VALUE, Long.MIN_VALUE), "0001"),
        new Stored(bind("SUM", SqlType.DOUBLE), doubles, "4010000000000000" + "0000"),
        new Stored(bind("SUM", PRICE), prices, "020145"),
        new Stored(bind("SUM_LIST", new ArrayType(SqlType.INTEGER)), List.of(numbers), "0a00"),
        new Stored(bind("AVG", SqlType.INTEGER), numbers, "06" + "0a00"),
        new Stored(bind("MIN", SqlType.INTEGER), numbers, "0101"),
        new Stored(bind("MAX", SqlType.DOUBLE), doubles, "01" + "4008000000000000"),
        new Stored(bind("MAX", SqlType.STRING), words, "010162"),
        new Stored(bind("MIN", PRICE), prices, "0103" + "01017d"),
        new Stored(bind("STDDEV_SAMPLE", SqlType.DOUBLE), doubles, moment),
        new Stored(bind("CORRELATION", SqlType.DOUBLE, SqlType.DOUBLE), doubles, moment.repeat(3)),
        new Stored(bind("COLLECT_LIST", SqlType.INTEGER), numbers, "03" + "020106020101020106"),
        new Stored(bind("COLLECT_SET", SqlType.INTEGER), numbers, "02" + "020106020101"),
        new Stored(bind("HISTOGRAM", SqlType.STRING), words, "02" + "016202016101"),
        new Stored(bind("EARLIEST_BY_OFFSET", SqlType.STRING), words, "00" + "010162"),
        new Stored(bind("LATEST_BY_OFFSET", SqlType.INTEGER), numbers, "04" + "0106"),
        new Stored(bind("LATEST_BY_OFFSET", SqlType.INTEGER, 2), numbers, "020102010102020106"),
        new Stored(bind("TOPK", SqlType.INTEGER, 2), numbers, "02" + "020106020106"),
        new Stored(bind("TOPKDISTINCT", SqlType.INTEGER, 2), numbers, "02" + "020106020101"),
        // The XXH3 of "a", as its authors publish it.
        new Stored(
            bind("COUNT_DISTINCT", SqlType.STRING), words.subList(1, 2), "0001e6c632b61e964e1f"));
  }

  record Stored(BoundAggregate function, List<Object> values, String hex) {}

  @ParameterizedTest
  @MethodSource("storedForms")
  void keepsItsStoredForm(Stored stored) {
    Accumulator live = accumulate(stored.function(), stored.values());
    assertThat(HexFormat.of().formatHex(bytes(live))).isEqualTo(stored.hex());

    ByteSource in = new ByteSource(HexFormat.of().parseHex(stored.hex()));
    Accumulator restored = stored.function().accumulators().get();
    restored.read(in);
    assertThat(in.hasMore()).isFalse();
    assertThat(result(restored)).isEqualTo(result(live));
  }

  @ParameterizedTest
  @MethodSource("storedForms")
  void mergesToWhatOneAccumulatorWouldHold(Stored stored) {
    List<Object> values = stored.values();
    for (int split = 0; split <= values.size(); split++) {
      reports.sequence = 0;
      Accumulator older = accumulate(stored.function(), values.subList(0, split));
      older.merge(accumulate(stored.function(), values.subList(split, values.size())), reports);
      assertThat(HexFormat.of().formatHex(bytes(older))).isEqualTo(stored.hex());
    }
  }

  @ParameterizedTest
  @MethodSource("storedForms")
  void aRemovedRowLeavesNoTrace(Stored stored) {
    List<Object> values = stored.values();
    Object last = values.get(values.size() - 1);
    if (accumulate(stored.function(), values) instanceof Accumulator.Retractable all) {
      all.remove(Row.of(last, last), 0, reports);
      Accumulator others = accumulate(stored.function(), values.subList(0, values.size() - 1));
      assertThat(bytes(all)).isEqualTo(bytes(others));
    } else {
      assertThat(stored.function().isRetractable()).isFalse();
    }
  }

  @Test
  void aSumRecoversFromNotFitting() throws BindException {
    Accumulator sum = accumulate(bind("SUM", SqlType.BIGINT), List.of(Long.MAX_VALUE, 1L));
    assertThat(result(sum)).isNull();
    sum.add(Row.of(-2L), 0, reports);
    assertThat(result(sum)).isEqualTo(Long.MAX_VALUE - 1);
    assertThat(reports.reasons).containsExactly("expression");
  }

  @Test
  void aSumRecoversFromInfinity() throws BindException {
    Accumulator sum = accumulate(bind("SUM", SqlType.DOUBLE), List.of(1.5, Double.NaN));
    assertThat(result(sum)).isEqualTo(Double.NaN);
    ((Accumulator.Retractable) sum).remove(Row.of(Double.NaN), 0, reports);
    assertThat(result(sum)).isEqualTo(1.5);
  }

  @Test
  void aDeviationIsAccurateForLargeCloseValues() throws BindException {
    List<Object> times = List.of(1.7e12 + 2, 1.7e12 + 6, 1.7e12 + 10);
    assertThat(result(accumulate(bind("STDDEV_SAMP", SqlType.DOUBLE), times))).isEqualTo(4.0);
  }

  @Test
  void aDistinctCountIsExactAndThenClose() throws BindException {
    BoundAggregate function = bind("COUNT_DISTINCT", SqlType.BIGINT);
    Accumulator count = accumulate(function, LongStream.range(0, 10_000).boxed().toList());
    count.add(Row.of(7L), 0, reports);
    assertThat(result(count)).isEqualTo(10_000L);

    count.merge(accumulate(function, LongStream.range(5_000, 60_000).boxed().toList()), reports);
    Accumulator restored = function.accumulators().get();
    restored.read(new ByteSource(bytes(count)));
    assertThat((Long) result(restored)).isCloseTo(60_000L, within(1_200L));
    assertThat(bytes(count)).hasSize(4 + 16_384);
  }

  @ParameterizedTest
  @ValueSource(strings = {"COLLECT_LIST", "COLLECT_SET", "HISTOGRAM", "MAX", "LATEST_BY_OFFSET"})
  void aValueThatIsTooLargeIsLeftOut(String name) throws BindException {
    Accumulator accumulator = accumulate(bind(name, SqlType.STRING), List.of(Text.of("a")));
    byte[] before = bytes(accumulator);
    accumulator.add(Row.of(Text.of("z".repeat(101))), 0, reports);
    assertThat(bytes(accumulator)).isEqualTo(before);
    assertThat(reports.reasons).containsExactly("limit");
  }

  @Test
  void refusesWhatCannotRun() {
    assertThatThrownBy(() -> bind("TOPK", SqlType.INTEGER, 0)).hasMessageContaining("at least one");
    assertThatThrownBy(() -> bind("TOPK", SqlType.INTEGER, SqlType.INTEGER))
        .hasMessageContaining("must be a constant");
    assertThatThrownBy(() -> bind("MAX", new ArrayType(SqlType.INTEGER)))
        .hasMessageContaining("cannot order");
  }

  /** Binds a call whose arguments are types of columns, or INTEGER literals. */
  private static BoundAggregate bind(String name, Object... arguments) throws BindException {
    List<Argument> given = new ArrayList<>();
    for (Object argument : arguments) {
      given.add(
          argument instanceof SqlType type
              ? new Argument.Value(type, null)
              : new Argument.Value(SqlType.INTEGER, argument));
    }
    return BuiltIns.CATALOG.find(name).orElseThrow().bind(given, Map.of(), BoundAggregate.class);
  }

  private Accumulator accumulate(BoundAggregate function, List<?> values) {
    Accumulator accumulator = function.accumulators().get();
    for (Object value : values) {
      accumulator.add(Row.of(value, value), 0, reports);
      reports.sequence++;
    }
    return accumulator;
  }

  private @Nullable Object result(Accumulator accumulator) {
    Row row = new Row(1);
    accumulator.result(row, 0, reports);
    return row.get(0);
  }

  private static byte[] bytes(Accumulator accumulator) {
    ByteSink out = new ByteSink();
    accumulator.write(out);
    return out.toByteArray();
  }
}
