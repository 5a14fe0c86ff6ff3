package io.ksqlnode.streams.flow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LeastClockTest {
  private final List<Progress> heard = new ArrayList<>();
  private final List<? extends Operator> senders =
      new LeastClock(
              2,
              new Operator() {
                @Override
                public void accept(Event event) {}

                @Override
                public void advance(Progress progress) {
                  heard.add(progress);
                }
              })
          .lanes();

  @Test
  void theSlowestSenderSetsTheClock() {
    assertThat(advance(0, 500, true, false)).isEqualTo(Progress.NEVER);
    assertThat(advance(1, 200, true, false)).isEqualTo(200);
  }

  @Test
  void anIdleSenderIsRaisedOnlyToWhereOthersStoodAtItsLastHeartbeat() {
    advance(0, 500, true, false);
    advance(1, 200, true, true);
    advance(0, 9_000, false, false);

    assertThat(advance(1, 200, true, true)).isEqualTo(500);
    assertThat(advance(1, 200, true, true)).isEqualTo(9_000);
  }

  @Test
  void aSenderThatIsBehindIsNeverIdle() {
    advance(0, 500, true, false);
    advance(1, 200, false, true);

    assertThat(advance(1, 200, false, true)).isEqualTo(200);
  }

  private long advance(int sender, long clock, boolean caughtUp, boolean beat) {
    senders.get(sender).advance(new Progress(clock, caughtUp, beat));
    return heard.get(heard.size() - 1).clock();
  }
}
