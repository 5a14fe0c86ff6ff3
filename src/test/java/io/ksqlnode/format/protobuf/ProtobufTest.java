package io.ksqlnode.format.protobuf;

import static io.ksqlnode.format.Registered.assertRefused;
import static io.ksqlnode.format.Registered.framed;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.Struct;
import com.google.protobuf.Value;
import io.ksqlnode.format.Registered;
import io.ksqlnode.format.registry.SchemaType;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.HexFormat;
import java.util.List;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProtobufTest {
  @Test
  void readsAndWritesTypesThatWeNeverRegister() {
    Registered topic =
        proto(
            """
            message M {
              enum E { A = 0; B = 5; }
              sint32 a = 9; sint64 b = 8; uint32 c = 7; uint64 d = 6; fixed32 e = 5; fixed64 f = 4;
              sfixed32 g = 3; sfixed64 h = 2; float i = 1; E j = 536870911;
              map<string, E> k = 300;
              repeated sint32 l = 11 [packed = false];
              oneof pick { string s = 12; int32 n = 13; }
            }
            """);
    String row =
        "{'pick_0':{'s':null,'n':0},'a':-1,'b':-2,'c':4294967295,'d':9223372036854775807,"
            + "'e':4294967295,'f':6,'g':-7,'h':-8,'i':0.5,'j':'B','k':{'x':'A'},'l':[0,-1]}";
    assertThat(topic.write(row)).isEqualTo(topic.encode(row));
    assertThat(topic.read(topic.encode(row))).isEqualTo(row);
    assertRefused(() -> topic.write(row.replace("'f':6", "'f':-6")), "f does not fit");
    assertRefused(() -> topic.write(row.replace("'B'", "'C'")), "j is not a value");
    assertRefused(() -> topic.write(row.replace("'s':null", "'s':''")), "more than one member");
    assertRefused(() -> topic.write(row.replace("[0,", "[null,")), "l has a NULL element");
    assertRefused(() -> topic.read(payload("00 30 ffffffffffffffffff01")), "d does not fit");
  }

  @Test
  void theToolsNeverWrapAnUnsignedNumber() {
    Registered topic = proto("message M { uint64 a = 1; fixed32 b = 2; }");
    assertThat(topic.decode(payload("00 08 ffffffffffffffffff01 15 ffffffff")))
        .hasToString("{\"a\":18446744073709551615,\"b\":4294967295}");
    assertRefused(() -> topic.encode("{'a':-1}"), "a does not fit");
    assertRefused(() -> topic.encode("{'b':4294967296}"), "b does not fit");
  }

  @Test
  void anAbsentFieldIsItsDefaultUnlessItHasPresence() {
    Registered topic =
        proto(
            "enum E { Z = 0; } message M { int32 a = 1; optional int32 b = 2; M2 c = 3; repeated E d = 4; E e = 5; } message M2 { bool x = 1; }");
    assertThat(topic.read(payload("00"))).isEqualTo("{'a':0,'b':null,'c':null,'d':[],'e':'Z'}");
    Registered proto2 =
        Registered.of(
            SchemaType.PROTOBUF, "message M { optional int32 a = 1; required int32 b = 2; }");
    assertThat(proto2.read(payload("00 1001"))).isEqualTo("{'a':null,'b':1}");
    assertRefused(() -> proto2.write("{'a':1}"), "b is NULL");
  }

  @Test
  void joinsRepeatedOccurrencesAsTheLibraryDoes() {
    Registered topic =
        proto(
            "message M { repeated int32 a = 1; N n = 2; int32 z = 3; } message N { int32 x = 1; int32 y = 2; }");
    assertThat(topic.read(payload("00 0801 0a020203 12020804 1801 12021005 0806 1802")))
        .isEqualTo("{'a':[1,2,3,6],'n':{'x':4,'y':5},'z':2}");
  }

  @Test
  void membersOfAOneofMayBeDeclaredAsColumns() {
    Registered topic = proto("message M { oneof pick { int32 a = 1; int32 b = 2; } }");
    Field a = new Field("A", SqlType.INTEGER);
    assertThat(topic.read(payload("00 1002 0801"), a)).isEqualTo("{'A':1}");
    assertThat(topic.read(payload("00 0801 1002"), a)).isEqualTo("{'A':null}");
  }

  @Test
  void aRecordNamesItsMessageByAPath() {
    Registered topic =
        proto(
            "message A { int32 n = 1; } enum E { Z = 0; } message B { map<string, int32> m = 1; message C { int32 n = 2; } }");
    List<Field> n = List.of(new Field("N", SqlType.INTEGER));
    assertThat(topic.read(payload("04 02 00 0801 1002"), n.get(0))).isEqualTo("{'N':2}");
    assertThat(topic.read(payload("02 00 0801 1002"), n.get(0))).isEqualTo("{'N':1}");
    assertRefused(() -> topic.read(payload("02 04")), "names a message");
    RecordHeaders headers = new RecordHeaders();
    headers.add("__value_schema_id", payload("04 02 00"));
    assertThat(topic.read(new byte[] {0x10, 2}, headers, n)).isEqualTo("{'N':2}");
  }

  @Test
  void readsAMessageOfAGeneratedClassFromARecursiveSchema() {
    Registered topic =
        proto(
            "import 'google/protobuf/struct.proto'; message M { map<string, google.protobuf.Value> fields = 1; }");
    assertRefused(
        topic::columns, "the field fields->value->struct_value->fields->value is recursive");
    Struct struct =
        Struct.newBuilder().putFields("k", Value.newBuilder().setNumberValue(2.5).build()).build();
    SqlType value = new StructType(List.of(new Field("NUMBER_VALUE", SqlType.DOUBLE)));
    byte[] record = payload("00" + HexFormat.of().formatHex(struct.toByteArray()));
    assertThat(topic.read(record, new Field("FIELDS", new MapType(SqlType.STRING, value))))
        .isEqualTo("{'FIELDS':{'k':{'NUMBER_VALUE':2.5}}}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "google/protobuf/any", "google/protobuf/api", "google/protobuf/descriptor",
            "google/protobuf/duration",
        "google/protobuf/empty", "google/protobuf/field_mask", "google/type/money",
            "google/type/datetime",
        "google/type/color", "google/api/annotations", "confluent/meta"
      })
  void suppliesImportsThatComeWithoutAReference(String file) {
    assertThat(proto("import '" + file + ".proto'; message M { int32 a = 1; }").columns())
        .hasSize(1);
  }

  @Test
  void saysWhatIsWrongWithASchema() {
    assertRefused(proto("import 'mine.proto'; message M {}")::columns, "imports mine.proto");
    assertRefused(proto("message M { Missing m = 1; }")::columns, "Missing");
    assertRefused(proto("message M { int32 }")::columns, "not valid Protobuf");
    assertRefused(proto("message M {".repeat(50_000))::columns, "nested more than");
  }

  @Test
  void refusesMalformedRecords() {
    Registered topic = proto("message M { string s = 1; }");
    assertRefused(() -> topic.read(payload("00 0a ffffffff07")), "cut short");
    assertRefused(() -> topic.read(payload("00 0801")), "s was written with another type");
    assertRefused(() -> topic.read(payload("00 00")), "a tag");
    assertRefused(() -> topic.read(payload("00" + "13".repeat(100_000))), "nested more than");
    assertThat(topic.read(payload("00 13 0801 14 0a0178"))).isEqualTo("{'s':'x'}");
  }

  private static Registered proto(String declarations) {
    return Registered.of(SchemaType.PROTOBUF, "syntax = 'proto3'; " + declarations);
  }

  private static byte[] payload(String hex) {
    return framed(out -> out.write(HexFormat.of().parseHex(hex.replace(" ", ""))));
  }
}
