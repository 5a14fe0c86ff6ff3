package io.ksqlnode.format.json;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.ksqlnode.Fuzzing;
import io.ksqlnode.format.Bound;
import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The reader and the writer beside Jackson. Set {@code json.documents} for a longer run. */
class JsonDifferentialTest {
  private static final int DOCUMENTS = Integer.getInteger("json.documents", 40_000);
  private static final int JAZZER_RUNS = DOCUMENTS / 10;
  private static final ObjectMapper JACKSON = new ObjectMapper();

  private final BesideJackson beside = new BesideJackson();

  @Test
  void acceptsWhatJacksonAcceptsAndReadsTheSameValues() {
    JsonDocuments documents = new JsonDocuments(new Random(1));
    int accepted = 0;
    for (int i = 0; i < DOCUMENTS; i++) {
      accepted += beside.compare(documents.next()) ? 1 : 0;
    }
    assertThat(accepted).isBetween(DOCUMENTS / 4, DOCUMENTS * 3 / 4);
  }

  @Test
  void hasJacksonsLimits() {
    for (int size = 998; size <= 1002; size++) {
      String digits = "1".repeat(size);
      Stream.of(
              "[".repeat(size) + "]".repeat(size),
              "{\"o\":".repeat(size) + "{}" + "}".repeat(size),
              "[" + digits + "]",
              "[-" + digits + "]",
              "[1." + digits + "]",
              "[1.5e-" + digits + "]",
              "[-" + digits + "E+1]",
              "{\"" + "n".repeat(49_000 + size) + "\":1}")
          .forEach(document -> beside.compare(document.getBytes(UTF_8)));
    }
    beside.compare(("\"" + "s".repeat(20_000_000) + "\"").getBytes(UTF_8));
    beside.compare(("\"" + "s".repeat(20_000_001) + "\"").getBytes(UTF_8));
  }

  @Test
  void takesTheEncodingsThatJacksonTakes() {
    String document = "{\"s\":\"é😀\",\"d\":1.50}";
    assertThat(beside.compare(("\uFEFF" + document).getBytes(UTF_8))).isTrue();
    assertThat(beside.compare(document.getBytes(UTF_16BE))).isTrue();
    assertThat(beside.compare(document.getBytes(UTF_16LE))).isTrue();
  }

  @Property(seed = "1", tries = 500)
  void writesStringsAsJacksonDoes(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    StringBuilder string = new StringBuilder();
    for (int left = random.nextInt(30); left > 0; left--) {
      int[] bounds = {0x80, 0x80, 0x80, 0x800, 0xD800};
      int kind = random.nextInt(bounds.length + 1);
      string.appendCodePoint(kind < bounds.length ? random.nextInt(bounds[kind]) : 0x1F600);
    }
    byte[] padded = ("pad" + string + "more\"").getBytes(UTF_8);
    Text slice = new Text(padded, 3, padded.length - 8);
    assertThat(Bound.of("JSON", Part.KEY, new Field("K", SqlType.STRING)).write(slice))
        .isEqualTo(JACKSON.writeValueAsBytes(string.toString()));
  }

  @Test
  void survivesJazzer(@TempDir Path directory) throws IOException, InterruptedException {
    List<byte[]> samples =
        Stream.generate(new JsonDocuments(new Random(2))::next).limit(50).toList();
    Fuzzing.run(BesideJackson.class, "io.ksqlnode.format", samples, JAZZER_RUNS, directory);
  }
}
