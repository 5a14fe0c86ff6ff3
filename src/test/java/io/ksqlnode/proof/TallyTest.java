package io.ksqlnode.proof;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TallyTest {
  @Test
  void aStreamsLostRepeatedAndWrongRowsAreCounted() {
    assertThat(Tally.ofStream(List.of("a", "b", "c"), List.of("a", "x", "a", "a")))
        .isEqualTo(new Tally(3, 2, 2, 1));
  }

  @Test
  void aCountMustRiseAndEndAtItsAnswer() {
    List<String> answer = List.of("1,0,2,9");
    assertThat(Tally.ofCounts(answer, List.of("1,0,1,4", "1,0,2,9")).isExact()).isTrue();
    assertThat(Tally.ofCounts(answer, List.of("1,0,2,9", "1,0,2,9")))
        .isEqualTo(new Tally(1, 0, 1, 0));
    assertThat(Tally.ofCounts(answer, List.of("1,0,2,9", "1,0,3,14")))
        .isEqualTo(new Tally(1, 1, 0, 1));
  }
}
