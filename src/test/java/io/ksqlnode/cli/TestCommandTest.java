package io.ksqlnode.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** The runner must pass what is right, and fail each single change to it. */
class TestCommandTest {
  private static final String SQL =
      """
      CREATE STREAM sales (shop STRING KEY, price DECIMAL(12, 8), kg DOUBLE)
        WITH (KAFKA_TOPIC='sales', VALUE_FORMAT='JSON', WINDOW_TYPE='TUMBLING', WINDOW_SIZE='1 SECOND');
      CREATE STREAM copy AS SELECT * FROM sales;
      """;
  private static final String INPUTS =
      """
      "inputs": [
        {"topic": "sales", "key": 1, "value": {"price": 1.5, "kg": 0.25}, "timestamp": 3,
         "window": {"start": 0, "end": 1000, "type": "time"}, "headers": [{"KEY": "h", "VALUE": "AQ=="}]},
        {"topic": "sales", "key": "b", "value": {"price": "dear"}, "window": {"start": 0, "end": 1000, "type": "time"}},
        {"topic": "sales", "key": "c", "value": null, "window": {"start": 0, "end": 1000, "type": "time"}}]
      """;
  private static final String OUTPUTS =
      """
      "outputs": [
        {"topic": "COPY", "key": 1, "value": {"PRICE": "1.50", "kg": 0.2500001}, "timestamp":3,
         "window": {"start":0, "end":1000, "type":"time"}, "headers": [{"KEY":"h", "VALUE":"AQ=="}]},
        {"topic": "COPY", "key":"c", "value":null}]
      """;
  private static final String SUITE =
      """
      {"tests": [{"name": "copies <all>", "statements": ["RUN SCRIPT 'etl.sql';"], %s, %s,
        "deadLetters": [{"reason": "unreadable", "offset": 1}],
        "post": {"sources": [
          {"name": "COPY", "type": "STREAM", "schema": "SHOP STRING KEY, PRICE DECIMAL(12, 8), KG DOUBLE"}]}}]}
      """
          .formatted(INPUTS, OUTPUTS);
  private static final String SQL_TEST =
      """
      --@test: doubles
      CREATE STREAM a (k INT KEY, n INT) WITH (KAFKA_TOPIC='a', VALUE_FORMAT='DELIMITED');
      CREATE STREAM b AS SELECT k, n * 2 AS n FROM a;
      INSERT INTO a (ROWTIME, k, n) VALUES (9, 1, 2);
      ASSERT VALUES b (ROWTIME, k, n) VALUES (9, 1, 4);
      ASSERT STREAM b (k INT KEY, n INTEGER) WITH (KAFKA_TOPIC='B');
      """;

  private Path dir = Path.of("");

  private record Result(int code, String text) {}

  @BeforeEach
  void writeQueries(@TempDir Path temporary) throws IOException {
    dir = temporary;
    write("etl.sql", SQL);
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(dir.resolve(name), text);
  }

  private static Result test(Object... arguments) {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    String[] line =
        Stream.concat(Stream.of("test"), Stream.of(arguments))
            .map(String::valueOf)
            .toArray(String[]::new);
    return new Result(Main.run(out, out, line), text.toString());
  }

  private static void assertFails(Result result, int code, String words) {
    assertThat(result.text()).contains(words).doesNotContain("\tat ");
    assertThat(result.code()).isEqualTo(code);
  }

  @Test
  void passesEveryKindOfTestAsFilesAreSaved() throws IOException {
    write("suite.JSON", "\uFEFF" + SUITE.replace("\n", "\r\n"));
    write("doubles.sql", "\uFEFF" + SQL_TEST.replace("\n", "\r\n"));
    Path inputs = write("in.json", "{" + INPUTS + "}");
    Path outputs = write("out.json", "{" + OUTPUTS + "}");
    Result result = test(dir, "-s", dir.resolve("etl.sql"), "-i", inputs, "-o", outputs);
    assertThat(result).isEqualTo(new Result(0, "3 passed, 0 failed" + System.lineSeparator()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          "1.50"                    ~ "1.50000001"              ~ record 1: value.PRICE is 1.5
          "1.50"                    ~ 1.50000001                ~ record 1: value.PRICE is 1.5
          "1.50"                    ~ null                      ~ record 1: value.PRICE is 1.5
          0.2500001                 ~ 0.250002                  ~ value.KG is 0.25, not 0.250002
          0.2500001                 ~ "0.25"                    ~ value.KG is 0.25, not "0.25"
          , "kg": 0.2500001}        ~ }                         ~ value has the extra field KG
          "PRICE":                  ~ "MORE": null, "PRICE":    ~ value has no field MORE
          "key":"c"                 ~ "key":"C"                 ~ record 2: key is "c", not "C"
          "key":"c"                 ~ "key":null                ~ record 2: key is "c", not null
          "value":null              ~ "value":{}                ~ record 2: value is null, not {}
          "timestamp":3             ~ "timestamp":4             ~ timestamp is 3, not 4
          "timestamp":3             ~ "timestmap":4             ~ did you mean timestamp?
          "start":0                 ~ "start":1                 ~ window.start is 0, not 1
          "end":1000                ~ "end":999                 ~ window.end is 1000, not 999
          "type":"time"             ~ "type":"session"          ~ window.type is "time"
          "VALUE":"AQ=="            ~ "VALUE":null              ~ headers[1].VALUE is "AQ=="
          "value":null}             ~ "value":null}, {"topic": "COPY"} ~ record 3: it is missing
          "COPY", "key":"c"         ~ "sales", "key":"c"        ~ topic COPY, record 2: it is extra
          "outputs": [              ~ "outputs": [{"topic": "COPY", "key":"c"}, ~ record 1: key is "1", not "c"
          "COPY", "key":"c"         ~ "COPPY", "key":"c"        ~ did you mean COPY?
          "outputs"                 ~ "output"                  ~ did you mean outputs?
          "unreadable"              ~ "late"                    ~ dead letters, record 1: its reason differs
          {"reason": "unreadable", "offset": 1} ~ ''            ~ dead letters, record 1: it is extra
          "STREAM"                  ~ "TABLE"                   ~ COPY is a STREAM, not a TABLE
          SHOP STRING KEY           ~ SHOP STRING               ~ COPY has other columns
          DECIMAL(12, 8)            ~ DECIMAL(12, 7)            ~ COPY has other columns
          "deadLetters"             ~ "expectedException": {}, "deadLetters" ~ the statements were accepted
          RUN SCRIPT                ~ RUN SCRPT                 ~ error[syntax]
          """)
  void failsAChangedSuite(String from, String to, String words) throws IOException {
    assertThat(SUITE).containsOnlyOnce(from);
    assertFails(test(write("suite.json", SUITE.replace(from, to))), 1, words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          (9, 1, 4)        ~ (9, 1, 5)       ~ t.sql:5:1: B, record 1: N is 4, not 5
          (9, 1, 4)        ~ (9, 1, NULL)    ~ N is 4, not null
          (9, 1, 4)        ~ (9, 2, 4)       ~ K is 1, not 2
          (9, 1, 4)        ~ (8, 1, 4)       ~ ROWTIME is 9, not 8
          (9, 1, 4)        ~ (9, 1)          ~ 2 values for 3 columns
          ASSERT STREAM    ~ ASSERT VALUES b VALUES (1, 4); ASSERT STREAM ~ record 2: it is missing
          INSERT           ~ ASSERT VALUES b VALUES (1, 4); INSERT        ~ record 1: it is missing
          ASSERT VALUES    ~ ASSERT NULL VALUES b KEY (1); ASSERT VALUES  ~ it is not a tombstone
          ASSERT STREAM    ~ ASSERT TABLE    ~ B is a STREAM, not a TABLE
          n INTEGER        ~ n BIGINT        ~ B has other columns
          TOPIC='B'        ~ TOPIC='b'       ~ B has another KAFKA_TOPIC
          """)
  void failsAChangedSqlTest(String from, String to, String words) throws IOException {
    assertThat(SQL_TEST).containsOnlyOnce(from);
    assertFails(test(write("t.sql", SQL_TEST.replace(from, to))), 1, words);
  }

  @Test
  void aMissingScriptIsNoRefusal() throws IOException {
    Path file = write("t.sql", "--@test: t\n--@expected.error:\nRUN SCRIPT 'gone.sql';");
    assertFails(test(file), 1, "could not be judged");
  }

  @Test
  void findingNoTestsIsAFailure() throws IOException {
    assertFails(test(dir), 1, "no tests were found");
    assertFails(test(write("suite.json", SUITE), "--filter", "other"), 1, "no name holds 'other'");
  }

  @Test
  void aFileThatCannotBeReadIsInvalidInput() throws IOException {
    assertFails(test(write("suite.json", "{\"tests\": [\n{,]}")), 2, "suite.json:2:");
    assertFails(test(dir.resolve("suit.json")), 2, "did you mean suite.json?");
    assertFails(test("-s", dir.resolve("etl.sql")), 2, "--output-file");
  }

  @Test
  void takesQueryFilesSettingsAndFormats() throws IOException {
    Path suite =
        write(
            "suite.json", SUITE.replace("\"statements\"", "\"format\": [\"A\", \"B\"], \"note\""));
    Path queries = dir.resolve("etl.sql");
    assertThat(test(suite, "--queries-file", queries, "-v").text())
        .contains("copies <all> - B", "2 passed");
    assertFails(
        test(suite, "--queries-file", queries, "--set", "ksql.output.topic.name.prefix=x"),
        1,
        "did you mean xCOPY?");
  }

  @Test
  void writesATestcaseForEachTest() throws Exception {
    write("a.json", SUITE);
    write("b.sql", SQL_TEST.replace("doubles", "dou\u0001bles").replace("1, 4", "1, 5"));
    Path report = dir.resolve("reports/junit.xml");
    assertFails(test(dir, "--junit-xml", report), 1, "1 passed, 1 failed");
    Document xml = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(report.toFile());
    Element passed = (Element) xml.getElementsByTagName("testcase").item(0);
    Element failed = (Element) xml.getElementsByTagName("failure").item(0).getParentNode();
    assertThat(xml.getElementsByTagName("testcase").getLength()).isEqualTo(2);
    assertThat(passed.getAttribute("name")).isEqualTo("copies <all>");
    assertThat(failed.getAttribute("name")).isEqualTo("dou?bles");
    assertThat(failed.getTextContent()).contains("N is 4, not 5");
  }
}
