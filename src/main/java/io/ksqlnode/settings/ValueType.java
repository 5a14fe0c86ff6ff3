package io.ksqlnode.settings;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a setting's text is read.
 *
 * @param description completes "must be …"
 * @param reader throws {@link IllegalArgumentException} for text that is not of this type
 */
record ValueType<T>(String description, Function<String, T> reader) {
  private static final Pattern SIZE_TEXT = Pattern.compile("(?i)(\\d{1,12}) ?(?:([kmg])i?b?)?");
  private static final Pattern SERVER = Pattern.compile("(\\w+://)?[^\\s/@]+:\\d{1,5}");

  static final ValueType<String> TEXT = new ValueType<>("text", text -> text);
  static final ValueType<String> NAME = TEXT.where("a name", text -> !text.isEmpty());
  static final ValueType<Path> PATH = NAME.map("a path", Path::of);
  static final ValueType<List<Path>> PATHS =
      new ValueType<>("paths, with commas", text -> items(text).stream().map(Path::of).toList());
  static final ValueType<Boolean> BOOLEAN =
      oneOf("true", "false").map("true or false", Boolean::valueOf);
  static final ValueType<Integer> POSITIVE = between(1, Integer.MAX_VALUE);
  static final ValueType<Duration> MILLIS = POSITIVE.map("milliseconds", Duration::ofMillis);
  static final ValueType<Long> SIZE = new ValueType<>("a size, such as 512m", ValueType::size);
  static final ValueType<String> SERVERS =
      TEXT.where("host:port, with commas between several", text -> all(text, ValueType::isServer));
  static final ValueType<String> URLS =
      TEXT.where("an http:// or https:// URL", text -> all(text, ValueType::isUrl));

  static ValueType<Integer> between(int least, int most) {
    String range = most == Integer.MAX_VALUE ? least + " up" : least + " to " + most;
    String description = "a whole number from " + range;
    return TEXT.map(description, Integer::valueOf).where(description, n -> n >= least && n <= most);
  }

  /** One of these words in any case, read as it is spelt here. */
  static ValueType<String> oneOf(String... words) {
    return new ValueType<>(
        "one of " + String.join(", ", words),
        text ->
            Arrays.stream(words)
                .filter(text::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(IllegalArgumentException::new));
  }

  static <E extends Enum<E>> ValueType<E> oneOf(Class<E> type) {
    ValueType<String> words =
        oneOf(
            Arrays.stream(type.getEnumConstants())
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toArray(String[]::new));
    return words.map(words.description, word -> Enum.valueOf(type, word.toUpperCase(Locale.ROOT)));
  }

  T parse(String text) {
    return reader.apply(text.strip());
  }

  <U> ValueType<U> map(String newDescription, Function<T, U> mapping) {
    return new ValueType<>(newDescription, reader.andThen(mapping));
  }

  private ValueType<T> where(String newDescription, Predicate<T> condition) {
    return map(
        newDescription,
        value -> {
          if (!condition.test(value)) {
            throw new IllegalArgumentException();
          }
          return value;
        });
  }

  static List<String> items(String text) {
    return Arrays.stream(text.split(",", -1)).map(String::strip).filter(s -> !s.isEmpty()).toList();
  }

  private static boolean all(String text, Predicate<String> condition) {
    return !items(text).isEmpty() && items(text).stream().allMatch(condition);
  }

  private static boolean isServer(String text) {
    return SERVER.matcher(text).matches()
        && Integer.parseInt(text.substring(text.lastIndexOf(':') + 1)) <= 65_535;
  }

  private static boolean isUrl(String text) {
    URI uri = URI.create(text);
    return uri.getRawAuthority() != null
        && ("http".equals(uri.getScheme()) || "https".equals(uri.getScheme()));
  }

  private static long size(String text) {
    Matcher size = SIZE_TEXT.matcher(text);
    if (!size.matches()) {
      throw new IllegalArgumentException();
    }
    String unit = size.group(2);
    int shift = unit == null ? 0 : 10 * (1 + "kmg".indexOf(unit.toLowerCase(Locale.ROOT)));
    long count = Long.parseLong(size.group(1));
    if (count == 0 || count > Long.MAX_VALUE >> shift) {
      throw new IllegalArgumentException();
    }
    return count << shift;
  }
}
