package io.ksqlnode.datagen;

import io.ksqlnode.type.Blob;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.DecimalType;
import io.ksqlnode.type.SqlType.Kind;
import io.ksqlnode.type.Text;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The generators that schemas and declared columns are both built from. */
final class Generators {
  private Generators() {}

  static Generator oneOf(List<? extends @Nullable Object> values) {
    Row options = Row.of(values.toArray());
    int count = values.size();
    return (random, row, column) -> row.setFrom(column, options, random.nextInt(count));
  }

  static Generator oneOfTexts(Stream<String> texts) {
    return oneOf(texts.map(Text::of).toList());
  }

  /** Whole numbers from {@code min} up to, but not including, {@code max}. */
  static Generator whole(SqlType type, long min, long max) {
    return isInt(type)
        ? (random, row, column) -> row.setInt(column, (int) random.nextLong(min, max))
        : (random, row, column) -> row.setLong(column, random.nextLong(min, max));
  }

  /** As {@link #whole}, for any numeric type. A decimal's bounds are cut to what it can hold. */
  static Generator number(SqlType type, double min, double max) {
    if (type instanceof DecimalType decimal) {
      long limit = (long) Math.pow(10, Math.min(decimal.precision(), 18));
      int scale = Math.min(decimal.scale(), 9);
      long end = Math.max(1, limit / (long) Math.pow(10, Math.min(decimal.scale() - scale, 18)));
      long low = Math.max(1 - end, Math.min(unscaled(min, scale), end - 1));
      long high = Math.max(low + 1, Math.min(unscaled(max, scale), end));
      return (random, row, column) ->
          row.setObject(
              column,
              BigDecimal.valueOf(random.nextLong(low, high), scale).setScale(decimal.scale()));
    }
    if (type.kind() == Kind.DOUBLE) {
      return (random, row, column) -> {
        // Not min + share * (max - min), which overflows between far bounds.
        double share = random.nextDouble();
        double value = min * (1 - share) + max * share;
        row.setDouble(column, value < max ? Math.max(min, value) : min);
      };
    }
    return whole(type, (long) min, (long) max);
  }

  static Generator truth(double odds) {
    return (random, row, column) -> row.setBoolean(column, random.nextDouble() < odds);
  }

  static Generator letters(Length length) {
    return (random, row, column) -> {
      byte[] letters = new byte[length.next(random)];
      random.nextBytes(letters);
      for (int i = 0; i < letters.length; i++) {
        letters[i] = (byte) ('a' + (letters[i] & 0xFF) * 26 / 256);
      }
      row.setObject(column, new Text(letters, 0, letters.length));
    };
  }

  static Generator bytes(Length length) {
    return (random, row, column) -> {
      byte[] bytes = new byte[length.next(random)];
      random.nextBytes(bytes);
      row.setObject(column, Blob.of(bytes));
    };
  }

  /** The present, in milliseconds since 1970. */
  static Generator now() {
    return (random, row, column) -> row.setLong(column, System.currentTimeMillis());
  }

  /** The present in UTC, as text. */
  static Generator now(DateTimeFormatter format) {
    DateTimeFormatter inUtc = format.withZone(ZoneOffset.UTC);
    return new Generator() {
      private long millis;
      private Text text = Text.EMPTY;

      @Override
      public void fill(RandomGenerator random, Row row, int column) {
        long now = System.currentTimeMillis();
        if (now != millis) {
          millis = now;
          text = Text.of(inUtc.format(Instant.ofEpochMilli(now)));
        }
        row.setObject(column, text);
      }
    };
  }

  static Generator array(Generator element, Length length) {
    return (random, row, column) -> {
      @Nullable Object[] elements = new Object[length.next(random)];
      for (int i = 0; i < elements.length; i++) {
        elements[i] = element.next(random);
      }
      row.setObject(column, Arrays.asList(elements));
    };
  }

  /** A key that is drawn twice leaves the map shorter. */
  static Generator map(Generator key, Generator value, Length length) {
    return (random, row, column) -> {
      Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
      for (int left = length.next(random); left > 0; left--) {
        entries.put(key.next(random), value.next(random));
      }
      row.setObject(column, entries);
    };
  }

  static Generator struct(int width, Generator columns) {
    Row values = new Row(width);
    return (random, row, column) -> {
      columns.fill(random, values, 0);
      @Nullable Object[] boxed = new Object[values.width()];
      Arrays.setAll(boxed, values::get);
      row.setObject(column, Arrays.asList(boxed));
    };
  }

  /** Fills as many columns as there are generators, from the given one on. */
  static Generator columns(List<Generator> generators) {
    Generator[] each = generators.toArray(Generator[]::new);
    return (random, row, first) -> {
      for (int i = 0; i < each.length; i++) {
        each[i].fill(random, row, first + i);
      }
    };
  }

  static boolean isInt(SqlType type) {
    return type.kind().javaClass() == int.class;
  }

  private static long unscaled(double value, int scale) {
    return (long) Math.ceil(BigDecimal.valueOf(value).movePointRight(scale).doubleValue());
  }
}
