package io.ksqlnode.function.operator;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ksqlnode.function.FunctionException;
import io.ksqlnode.type.Text;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class LikePatternTest {
  private static final Map<String, String> AS_REGEX =
      Map.of("%", ".*", "_", ".", "!%", "%", "!!", "!");

  @Provide
  Arbitrary<List<String>> patterns() {
    return Arbitraries.of("a", "é", "😀", "%", "%", "_", "_", "!%", "!!").list().ofMaxSize(5);
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of("a", "é", "è", "😀", "\n", "%", "!")
        .list()
        .ofMaxSize(5)
        .map(characters -> String.join("", characters));
  }

  /** The prefix takes the pattern across the end of the automaton's first word. */
  @Property(tries = 3_000, seed = "1")
  void agreesWithARegularExpression(
      @ForAll("patterns") List<String> pattern, @ForAll("texts") String text, @ForAll boolean far) {
    String prefix = far ? "x".repeat(61) : "";
    String regex = pattern.stream().map(p -> AS_REGEX.getOrDefault(p, p)).collect(joining());

    assertThat(matches(prefix + text, prefix + String.join("", pattern)))
        .isEqualTo(text.matches("(?s)" + regex));
  }

  @Example
  void aPatternThatWouldBacktrackWithoutEndIsAnswered() {
    assertThat(matches("a".repeat(200_000), "%a_".repeat(100) + "b")).isFalse();
  }

  @Example
  void aPatternPastTheLimitFails() {
    assertThatThrownBy(() -> matches("a", "a".repeat(LikePattern.MAX_BYTES + 1)))
        .isInstanceOf(FunctionException.class)
        .hasMessageContaining("at most 10000 bytes");
  }

  private static boolean matches(String text, String pattern) {
    return new LikeMatcher('!').matches(Text.of(text), Text.of(pattern));
  }
}
