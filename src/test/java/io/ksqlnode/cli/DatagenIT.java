package io.ksqlnode.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.local.TestKafka;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatagenIT {
  private final TestKafka kafka = TestKafka.shared();
  private final StringWriter err = new StringWriter();

  @Test
  void theSameSeedGivesTheSameRecords() {
    List<String> topics = List.of(TestKafka.unique("a"), TestKafka.unique("b"));
    for (String topic : topics) {
      String arguments = "quickstart=users value-format=delimited iterations=500 seed=7 topic=";
      assertThat(datagen(arguments + topic)).as(err::toString).isZero();
    }
    assertThat(kafka.values(topics.get(0)))
        .hasSize(500)
        .allMatch(line -> line.matches("\\d+,User_\\d,Region_\\d,[A-Z]+"))
        .isEqualTo(kafka.values(topics.get(1)));
    assertThat(kafka.table(topics.get(0)))
        .hasSize(9)
        .allSatisfy((key, value) -> assertThat(value).contains(key));
    assertThat(err.toString()).contains("Wrote 500 records");
  }

  @Test
  void aDeclaredStreamIsFilledNoFasterThanTheRate(@TempDir Path directory) throws IOException {
    String topic = TestKafka.unique("views");
    String sql = "CREATE STREAM v (age INT) WITH (KAFKA_TOPIC='%s', FORMAT='JSON', PARTITIONS=3);";
    Path file = Files.writeString(directory.resolve("q.sql"), sql.formatted(topic));
    assertThat(datagen("v --count 51 --rate 100 --queries-file " + file))
        .as(err::toString)
        .isZero();
    assertThat(kafka.values(topic))
        .hasSize(51)
        .allMatch(json -> json.matches("\\{\"AGE\":\\d\\d}"));
    var times =
        kafka.records(topic).stream().mapToLong(ConsumerRecord::timestamp).summaryStatistics();
    assertThat(times.getMax() - times.getMin()).isGreaterThan(250);
    var described = TestKafka.get(kafka.admin().describeTopics(List.of(topic)).allTopicNames());
    assertThat(described.get(topic).partitions()).hasSize(3);
  }

  @Test
  void aRecordThatTheBrokerRefusesFailsTheCommand() {
    String topic = TestKafka.unique("tiny");
    NewTopic tiny = new NewTopic(topic, 1, (short) 1).configs(Map.of("max.message.bytes", "10"));
    TestKafka.get(kafka.admin().createTopics(List.of(tiny)).all());
    assertThat(datagen("quickstart=users iterations=1 topic=" + topic)).isEqualTo(1);
    assertThat(err.toString()).contains("larger than the max message size");
  }

  @ParameterizedTest
  @CsvSource({
    "quickstart=user, did you mean users?",
    "quickstart=users msgRat=5, did you mean msgRate?",
    "quickstart=users key=usrid, did you mean userid?",
    "quickstart=users format=jsno, did you mean JSON?",
    "quickstart=orders format=delimited, choose another value-format",
    "quickstart=users msgRate=0, above 0",
    "topic=t, give schema=FILE"
  })
  void badInputCreatesNothing(String arguments, String message) {
    String topic = TestKafka.unique("never");
    assertThat(datagen(arguments + " iterations=1 topic=" + topic)).as(err::toString).isEqualTo(2);
    assertThat(err.toString()).contains(message);
    assertThat(kafka.topics()).doesNotContain(topic);
  }

  private int datagen(String arguments) {
    String line = "datagen bootstrap-server=" + kafka.bootstrapServers() + " " + arguments;
    return Main.run(new PrintWriter(new StringWriter()), new PrintWriter(err), line.split(" "));
  }
}
