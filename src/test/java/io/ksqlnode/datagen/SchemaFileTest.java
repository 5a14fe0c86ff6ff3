package io.ksqlnode.datagen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaFileTest {
  private static final int DRAWS = 2000;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          int     | 'iteration': {'start': 5}                                  | 5 6 7 8 9
          long    | 'iteration': {'start': 1, 'step': 2, 'restart': 6}         | 1 3 5 2 4
          int     | 'iteration': {'start': 3, 'restart': 0}                    | 3 2 1 3 2
          int     | 'iteration': {'start': 0, 'restart': 3, 'initial': 2}      | 2 0 1 2 0
          long    | 'iteration': {'start': -2, 'step': 4}                      | -2 2 6 10 14
          double  | 'iteration': {'start': 0, 'step': 0.1, 'restart': 0.4}     | 0.0 0.1 0.2 0.3 0.0
          boolean | 'iteration': {'start': false}                              | false true false true false
          string  | 'iteration': {'start': 9}, 'prefix': 'é', 'suffix': '!'    | é9! é10! é11! é12! é13!
          """)
  void iterationsCount(String type, String options, String expected) {
    assertThat(draw(typed(type, options))).startsWith(expected.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          int     | 'range': {'min': -1, 'max': 2}        | -1 0 1
          int     | 'range': {'min': 2147483645}          | 2147483645 2147483646
          long    | 'options': [7, 9007199254740993]      | 7 9007199254740993
          double  | 'options': [1, 2.5]                   | 1.0 2.5
          boolean | 'odds': 1                             | true
          boolean | 'odds': 0                             | false
          string  | 'regex': 'U_[1-3]?'                   | U_ U_1 U_2 U_3
          string  | 'regex': 'ab?c?', 'length': 2         | ab ac
          string  | 'options': ['a', 'b'], 'prefix': '<'  | <a <b
          bytes   | 'options': ['ÿ']                      | /w==
          """)
  void everyAllowedValueIsDrawnAndNoOther(String type, String options, String expected) {
    assertThat(draw(typed(type, options))).containsOnly(expected.split(" "));
  }

  @Test
  void lengthsRangesAndOddsHold() {
    assertThat(draw(typed("string", "'length': {'min': 2, 'max': 4}")))
        .extracting(String::length)
        .containsOnly(2, 3);
    assertThat(draw(typed("string", "'regex': '[A-F]+-[0-9]{4}', 'length': 12")))
        .allMatch(text -> text.matches("[A-F]{7}-[0-9]{4}"));
    assertThat(draw(typed("double", "'range': {'min': 0.5, 'max': 0.75}")))
        .extracting(Double::parseDouble)
        .allMatch(value -> value >= 0.5 && value < 0.75);
    assertThat(draw(typed("boolean", "'odds': 0.1")))
        .filteredOn("true"::equals)
        .hasSizeBetween(150, 250);
  }

  @Test
  void everyKindOfTypeIsMade() {
    String one = typed("int", "'options': [1]");
    String record =
        "{'type': 'record', 'name': 'P', 'fields': [{'name': 'x', 'type': " + one + "}]";
    String decimal = "{'type': 'bytes', 'logicalType': 'decimal', 'precision': 3, 'scale': 2, ";
    String keys = "'arg.properties': {'length': 1, 'keys': {'regex': 'k[12]'}}}";
    assertThat(draw("['null', " + one + "]")).containsOnly("null", "1");
    assertThat(draw("[" + one + ", " + typed("string", "'length': 0") + "]"))
        .containsOnly("[1, null]", "[null, ]");
    assertThat(draw("{'type': 'enum', 'name': 'E', 'symbols': ['A', 'B']}")).containsOnly("A", "B");
    assertThat(draw("{'type': 'fixed', 'name': 'F', 'size': 3}")).allMatch(b -> b.length() == 4);
    assertThat(draw("{'type': 'array', 'items': " + one + ", 'arg.properties': {'length': 2}}"))
        .containsOnly("[1, 1]");
    assertThat(draw("{'type': 'map', 'values': " + one + ", " + keys))
        .containsOnly("{k1=1}", "{k2=1}");
    assertThat(draw(record + "}")).containsOnly("[1]");
    assertThat(draw(record + ", 'arg.properties': {'options': [{'x': 8}]}}")).containsOnly("[8]");
    assertThat(draw(decimal + "'arg.properties': {'range': {'min': 9.97, 'max': 50}}}"))
        .containsOnly("9.97", "9.98", "9.99");
    assertThat(draw("{'type': 'long', 'format_as_time': 'yyyy'}")).allMatch(y -> y.matches("2..."));
  }

  @Test
  void optionsComeFromAFileBesideTheSchema(@TempDir Path directory) throws IOException {
    Files.writeString(directory.resolve("names.txt"), "\"Ada\"\r\n\r\n\"Bo\"");
    String type = typed("string", "'options': {'file': 'names.txt', 'encoding': 'json'}");
    assertThat(draw(directory.resolve("s.avsc").toString(), type)).containsOnly("Ada", "Bo");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'strng'                                                                    | did you mean string?
          {'type': 'int', 'arg.properties': {'rnage': {}}}                           | did you mean range?
          {'type': 'int', 'arg.properties': {'regex': 'a'}}                          | choose from options, range
          {'type': 'int', 'arg.properties': {'range': {'min': 3, 'max': 3}}}         | max must be a whole number from 4
          {'type': 'int', 'arg.properties': {'options': []}}                         | one or more
          {'type': 'int', 'arg.properties': {'options': ['a']}}                      | a value of type INTEGER
          {'type': 'int', 'arg.properties': {'options': [1], 'range': {}}}           | exclude each other
          {'type': 'int', 'arg.properties': {'iteration': {'step': 1}}}              | start is missing
          {'type': 'int', 'arg.properties': {'iteration': {'start': 1, 'step': 0}}}  | step must lead
          {'type': 'string', 'arg.properties': {'regex': '[a'}}                      | missing closing ]
          {'type': 'string', 'arg.properties': {'regex': 'a', 'length': 2}}          | the given length
          {'type': 'boolean', 'arg.properties': {'odds': 2}}                         | from 0 to 1
          {'type': 'array'}                                                          | items is missing
          {'type': 'fixed', 'name': 'F'}                                             | size
          {'type' 'int'}                                                             | invalid-json
          {'type': 'record', 'name': 'L', 'fields': [{'name': 'l', 'type': 'L'}]}    | holds itself
          """)
  void aMistakeIsShownOnItsLine(String type, String message) {
    assertThatThrownBy(() -> draw(type))
        .isInstanceOf(DiagnosticException.class)
        .hasMessageContainingAll(message, "s.avsc:2:");
  }

  private static String typed(String type, String options) {
    return "{'type': '" + type + "', 'arg.properties': {" + options + "}}";
  }

  private static List<String> draw(String type) {
    return draw("s.avsc", type);
  }

  private static List<String> draw(String file, String type) {
    String schema = "{'type': 'record', 'name': 'R', 'fields': [\n{'name': 'f', 'type': %s}\n]}";
    Generator generator =
        SchemaFile.read(new SourceFile(file, schema.formatted(type).replace('\'', '"')))
            .generator();
    RandomGenerator random = new SplittableRandom(1);
    return Stream.generate(() -> String.valueOf(generator.next(random))).limit(DRAWS).toList();
  }
}
