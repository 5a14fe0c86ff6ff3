package io.ksqlnode.format.avro;

import static io.ksqlnode.format.Registered.assertRefused;
import static io.ksqlnode.format.Registered.avro;
import static io.ksqlnode.format.Registered.framed;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ksqlnode.format.Registered;
import io.ksqlnode.format.registry.SchemaText;
import io.ksqlnode.format.registry.SchemaType;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.DecimalType;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.LongStream;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.junit.jupiter.api.Test;

class AvroTest {
  private static final Registered LIST =
      avro("{'name':'next','type':['null','R']},{'name':'n','type':'int'}");

  @Test
  void readsAndWritesTypesThatWeNeverRegister() {
    Registered topic =
        avro(
            """
            {'name':'f','type':'float'},
            {'name':'e','type':{'type':'enum','name':'E','symbols':['A','B']}},
            {'name':'x','type':{'type':'fixed','name':'X','size':2}},
            {'name':'d','type':{'type':'fixed','name':'D','size':4,'logicalType':'decimal','precision':6,'scale':2}},
            {'name':'m','type':{'type':'map','values':'long'}},
            {'name':'u','type':['int','string','null']},
            {'name':'s','type':['string','null']}
            """);
    String row =
        "{'f':1.5,'e':'B','x':'AQI=','d':-1.25,'m':{'k':3},'u':{'int':null,'string':'s'},'s':null}";
    assertThat(topic.columns().toString())
        .isEqualTo(
            "[`f` DOUBLE, `e` STRING, `x` BYTES, `d` DECIMAL(6, 2), `m` MAP<STRING, BIGINT>,"
                + " `u` STRUCT<`int` INTEGER, `string` STRING>, `s` STRING]");
    assertThat(topic.write(row)).isEqualTo(topic.encode(row));
    assertThat(topic.read(topic.encode(row))).isEqualTo(row);
    assertRefused(() -> topic.write(row.replace("'B'", "'C'")), "e is not a symbol");
    assertRefused(() -> topic.write(row.replace("AQI=", "AQ==")), "x must have 2 bytes");
    assertRefused(() -> topic.write(row.replace("1.5", "1e99")), "f does not fit");
    assertRefused(() -> topic.write(row.replace("1.5", "null")), "f is NULL");
    assertRefused(() -> topic.write(row.replace("'int':null", "'int':1")), "more than one branch");
  }

  @Test
  void fitsValuesToTheDeclaredType() {
    Registered topic = avro("{'name':'n','type':['long','string']}");
    byte[] small = topic.encode("{'n':12}");
    assertThat(topic.read(small, new Field("N", SqlType.INTEGER))).isEqualTo("{'N':12}");
    assertThat(topic.read(small, new Field("N", SqlType.DOUBLE))).isEqualTo("{'N':12.0}");
    assertThat(topic.read(small, new Field("N", SqlType.STRING))).isEqualTo("{'N':'12'}");
    assertRefused(
        () -> topic.read(small, new Field("N", new DecimalType(2, 1))),
        "N: the number is out of range");
    assertRefused(
        () -> topic.read(topic.encode("{'n':4294967296}"), new Field("N", SqlType.INTEGER)),
        "N does not fit");
    assertRefused(
        () -> topic.read(topic.encode("{'n':'12'}"), new Field("N", SqlType.INTEGER)),
        "N is declared INTEGER");
  }

  @Test
  void microsecondsAreANumberUnlessDeclaredATime() {
    Registered topic = avro("{'name':'t','type':{'type':'long','logicalType':'timestamp-micros'}}");
    byte[] record = topic.encode("{'t':-1500}");
    assertThat(topic.read(record)).isEqualTo("{'t':-1500}");
    assertThat(topic.read(record, new Field("T", SqlType.TIMESTAMP))).isEqualTo("{'T':-2}");
  }

  @Test
  void readsArraysInBlocksThatGiveTheirSize() {
    Registered topic = avro("{'name':'a','type':{'type':'array','items':'int'}}");
    assertThat(topic.read(numbers(-2, 2, 5, 6, 1, 7, 0))).isEqualTo("{'a':[5,6,7]}");
  }

  @Test
  void followsReferences() {
    SchemaText money =
        SchemaText.of(
            SchemaType.AVRO, "{\"type\":\"enum\",\"name\":\"a.Money\",\"symbols\":[\"EUR\"]}");
    String order =
        "{\"type\":\"record\",\"name\":\"O\",\"fields\":[{\"name\":\"m\",\"type\":\"a.Money\"}]}";
    Registered topic =
        new Registered(new SchemaText(SchemaType.AVRO, order, Map.of("a.Money", money)));
    assertThat(topic.read(numbers(0))).isEqualTo("{'m':'EUR'}");
  }

  @Test
  void aRecursiveSchemaCannotBeInferredButCanBeRead() {
    assertRefused(LIST::columns, "the field next is recursive");
    byte[] record = LIST.encode("{'next':{'next':{'n':1},'n':2},'n':3}");
    assertThat(LIST.read(record, new Field("N", SqlType.INTEGER))).isEqualTo("{'N':3}");
  }

  @Test
  void saysWhatIsWrongWithASchema() {
    assertRefused(avro("\n{'name':}")::columns, "not valid JSON at line 2");
    assertRefused(avro("{'name':'m','type':'Money'}")::columns, "Money");
    assertRefused(avro("{'name':'n','type':'null'}")::columns, "the field n is always null");
  }

  @Test
  void boundsNesting() {
    byte[] endless = numbers(LongStream.generate(() -> 1).limit(100_000).toArray());
    assertRefused(() -> LIST.read(endless, new Field("N", SqlType.INTEGER)), "nested more than");
  }

  @Test
  void believesNoLengthThatTheRecordCannotHold() {
    assertRefused(
        () -> avro("{'name':'s','type':'string'}").read(numbers(Integer.MAX_VALUE, 1)),
        "cut short");
    assertRefused(() -> avro("{'name':'s','type':'bytes'}").read(numbers(-1, 1)), "cut short");
    Registered empties =
        avro(
            "{'name':'a','type':{'type':'array','items':{'type':'record','name':'E','fields':[]}}}");
    assertRefused(() -> empties.read(numbers(Integer.MAX_VALUE, 0)), "more items");
    assertRefused(() -> empties.read(numbers(Long.MIN_VALUE, 0, 0)), "more items");
  }

  @Test
  void namesTheLikelyCauseOfABadRecord() {
    Registered topic = avro("{'name':'s','type':'string'}");
    byte[] good = topic.encode("{'s':'text'}");
    assertRefused(
        () -> topic.read("{\"s\":1}".getBytes(UTF_8)),
        "this looks like JSON, and the source says AVRO");
    assertRefused(() -> topic.read(new byte[] {0, 0, 0, 0, 9, 0}), "no schema with id 9");
    assertRefused(() -> topic.read(Arrays.copyOf(good, good.length - 1)), "cut short");
    assertRefused(() -> topic.read(Arrays.copyOf(good, good.length + 1)), "bytes follow its end");
    good[good.length - 1] = (byte) 0xFF;
    assertRefused(() -> topic.read(good), "not UTF-8");
  }

  @Test
  void takesTheIdFromAHeader() {
    Registered topic = avro("{'name':'n','type':'int'}");
    RecordHeaders headers = new RecordHeaders();
    headers.add("__value_schema_id", numbers());
    assertThat(topic.read(new byte[] {0}, headers, topic.columns())).isEqualTo("{'n':0}");
  }

  private static byte[] numbers(long... numbers) {
    return framed(out -> Arrays.stream(numbers).forEach(out::writeSigned));
  }
}
