package io.ksqlnode.function.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.ksqlnode.function.FunctionException;
import io.ksqlnode.type.Text;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Scale;
import org.junit.jupiter.api.Test;

/** Holds what is written by hand for speed to what the JDK does. */
@PropertyDefaults(tries = 400)
class FastPathsTest {
  @Provide
  Arbitrary<String> words() {
    return Arbitraries.of("a", "B", ",", " ", "é", "ß", "語", "😀")
        .list()
        .ofMaxSize(8)
        .map(parts -> String.join("", parts));
  }

  @Provide
  Arbitrary<String> delimiters() {
    return Arbitraries.of("a", "aa", ",", "é", "語,", "😀");
  }

  @Provide
  Arbitrary<String> patterns() {
    return Arbitraries.of(
        "yyyy-MM-dd",
        "yyyyMMddHHmmssSSS",
        "yyyy-MM-dd'T'HH:mm:ss.SSS'Z'",
        "dd/MM/yyyy HH:mm",
        "HH yyyy.MM.dd");
  }

  @Provide
  Arbitrary<ZoneId> zones() {
    return Arbitraries.of("Z", "+05:45", "America/New_York", "Australia/Lord_Howe").map(ZoneId::of);
  }

  /** A slice in the middle of an array, as a column of a record is. */
  private static Text text(String string) {
    byte[] bytes = ("<a" + string + "a>").getBytes(UTF_8);
    return new Text(bytes, 2, bytes.length - 4);
  }

  @Property(seed = "1")
  void stringsCountCodePoints(
      @ForAll("words") String word,
      @ForAll @IntRange(min = 1, max = 10) int start,
      @ForAll @IntRange(max = 10) int length) {
    int[] points = word.codePoints().skip(start - 1).limit(length).toArray();
    assertThat(StringFunctions.substring(text(word), start, length))
        .hasToString(new String(points, 0, points.length));
    assertThat(StringFunctions.length(text(word))).isEqualTo(word.codePoints().count());
    assertThat(StringFunctions.trim(text(word))).hasToString(word.trim());
    assertThat(CharacterFunctions.upperCase(text(word))).hasToString(word.toUpperCase(Locale.ROOT));
    assertThat(CharacterFunctions.lowerCase(text(word))).hasToString(word.toLowerCase(Locale.ROOT));
  }

  @Property(seed = "2")
  void searchesAgreeWithString(@ForAll("words") String word, @ForAll("delimiters") String wanted) {
    assertThat(SearchFunctions.replace(text(word), text(wanted), text("é-")))
        .hasToString(word.replace(wanted, "é-"));
    assertThat(SearchFunctions.split(text(word), text(wanted)))
        .map(Object::toString)
        .containsExactly(word.split(Pattern.quote(wanted), -1));
    assertThat(SearchFunctions.position(text(word), text(wanted)))
        .isEqualTo(position(word, word.indexOf(wanted)));
    assertThat(SearchFunctions.position(text(word), text(wanted), -1))
        .isEqualTo(position(word, word.lastIndexOf(wanted)));
  }

  private static int position(String word, int index) {
    return index < 0 ? 0 : word.codePointCount(0, index) + 1;
  }

  @Property(seed = "3")
  void patternsAgreeWithJava(@ForAll("words") String word) {
    for (String pattern :
        List.of(
            "a",
            "a,",
            "[aB]+",
            "\\p{Alpha}",
            "[^\\p{Lower},]",
            "\\u00e9|語",
            "(a|B){2}",
            "b.|[Bb],|(?i)A.",
            "(.)(.$)?",
            "\\Q,\\E ?")) {
      Regex regex = Regex.parse(pattern);
      assertThat(RegexFunctions.replace(text(word), regex, Replacement.parse("-")))
          .hasToString(word.replaceAll(pattern, "-"));
      assertThat(RegexFunctions.replace(text(word), regex, Replacement.parse("<$0\\$>")))
          .hasToString(word.replaceAll(pattern, "<$0\\$>"));
      String last = regex.hasGroup(2) ? "<$1,$2>" : "";
      assertThat(RegexFunctions.replace(text(word), regex, Replacement.parse(last)))
          .hasToString(word.replaceAll(pattern, last));
      assertThat(RegexFunctions.split(text(word), regex))
          .map(Object::toString)
          .containsExactly(word.split(pattern, -1));
    }
  }

  @Provide
  Arbitrary<String> regexes() {
    return Arbitraries.of(
            "a", "B", ".", ",", "\\w", "\\s", "[^a]", "[a-b]", "(", "(?:", ")", ")", "|", "*", "+",
            "?", "{1,2}", "^", "$", "\\b", "(?i)", "b", "[Bb]", "(a$|.)", "(.\\b|)")
        .list()
        .ofMaxSize(8)
        .map(parts -> String.join("", parts))
        .filter(FastPathsTest::suitsBothEngines);
  }

  private static boolean suitsBothEngines(String pattern) {
    try {
      Regex.parse(pattern);
      return QuickSearch.compile(pattern) != null;
    } catch (FunctionException e) {
      return false;
    }
  }

  @Property(seed = "6", tries = 2000)
  void theTwoEnginesAgree(@ForAll("regexes") String pattern, @ForAll("words") String word) {
    Text ascii = text(word.replaceAll("[^ -~]", "b"));
    Regex quick = Regex.parse(pattern);
    // A flag that changes nothing keeps the pattern from the JDK's engine.
    Regex linear = Regex.parse("(?-s)" + pattern);
    for (int group = 0; quick.hasGroup(group); group++) {
      assertThat(RegexFunctions.extractAll(quick, ascii, group))
          .isEqualTo(RegexFunctions.extractAll(linear, ascii, group));
    }
  }

  @Test
  void aSearchThatBacktracksIsHandedOver() {
    String pattern = "x|a*a*a*a*a*a*a*a*b";
    assertThat(QuickSearch.compile(pattern)).isNotNull();
    assertThat(
            RegexFunctions.extractAll(Regex.parse(pattern), text("x" + "a".repeat(5000) + "xab")))
        .map(String::valueOf)
        .containsExactly("x", "x", "ab");
  }

  @Property(seed = "4")
  void datesAgreeWithTheFormatter(
      @ForAll("patterns") String pattern,
      @ForAll("zones") ZoneId zone,
      @ForAll @LongRange(min = -60_000_000_000_000L, max = 250_000_000_000_000L) long millis) {
    assertThat(DigitPattern.of(pattern)).isNotNull();
    DatePattern fast = DatePattern.parse(pattern);
    DatePattern slow = DatePattern.parse(pattern + "['!']");
    String written =
        DateTimeFormatter.ofPattern(pattern, Locale.US)
            .format(Instant.ofEpochMilli(millis).atZone(zone));
    assertThat(fast.formatTimestamp(millis, zone)).hasToString(written);
    assertThat(fast.toMillis(text(written), zone)).isEqualTo(slow.toMillis(text(written), zone));
  }

  @Test
  void skippedAndRepeatedHoursAgreeWithTheFormatter() {
    ZoneId paris = ZoneId.of("Europe/Paris");
    for (String time : List.of("2024-03-31T02:30", "2024-10-27T02:30")) {
      assertThat(DatePattern.parse("yyyy-MM-dd'T'HH:mm").toMillis(text(time), paris))
          .isEqualTo(LocalDateTime.parse(time).atZone(paris).toInstant().toEpochMilli());
    }
  }

  @Property(seed = "5")
  void distancesAgreeWithMath(
      @ForAll @DoubleRange(min = -90, max = 90) @Scale(6) double lat1,
      @ForAll @DoubleRange(min = -180, max = 180) @Scale(6) double lon1,
      @ForAll @DoubleRange(min = -90, max = 90) @Scale(6) double lat2,
      @ForAll @DoubleRange(min = -180, max = 180) @Scale(6) double lon2) {
    double northward = Math.pow(Math.sin(Math.toRadians(lat2 - lat1) / 2), 2);
    double eastward = Math.pow(Math.sin(Math.toRadians(lon2 - lon1) / 2), 2);
    double haversine =
        Math.min(
            1,
            northward + Math.cos(Math.toRadians(lat1)) * Math.cos(Math.toRadians(lat2)) * eastward);
    double expected = 2 * 6371 * Math.atan2(Math.sqrt(haversine), Math.sqrt(1 - haversine));
    // Near opposite points the formula itself loses half its digits.
    assertThat(GeoFunctions.distance(lat1, lon1, lat2, lon2))
        .isCloseTo(expected, within(haversine > 0.999 ? 1e-3 : 1e-9));
  }
}
