package io.ksqlnode.streams;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class NamesTest {
  @Test
  void plainNamesStayAsTheyAre() {
    assertThat(Names.applicationId("shop", "CSAS_ORDERS", 1))
        .isEqualTo("ksql-node-shop-CSAS_ORDERS");
    assertThat(Names.applicationId("shop", "CTAS_TOTALS", 2))
        .isEqualTo("ksql-node-shop-CTAS_TOTALS-r2");
    assertThat(Names.deadLetterTopic("my-shop")).isEqualTo("ksql-node-my-shop-dead-letters");
  }

  @Test
  void namesThatLookAlikeStayDistinct() {
    String longName = "A".repeat(300);
    List<String> ids =
        List.of("A B", "A_B", "A.B", "A/B", "AÄB", "A", "A-r2", longName, longName + "B");

    assertThat(
            ids.stream().flatMap(id -> Stream.of(1, 2).map(n -> Names.applicationId("s", id, n))))
        .doesNotHaveDuplicates();
  }

  @Property(seed = "7", tries = 200)
  void anyNameIsLegalInATopic(@ForAll String service, @ForAll String id) {
    assertThat(Names.applicationId(service, id, 12)).matches("[A-Za-z0-9._-]{1,160}");
  }
}
