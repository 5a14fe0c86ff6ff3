package io.ksqlnode.format.jsonschema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ksqlnode.format.Registered;
import io.ksqlnode.format.registry.SchemaText;
import io.ksqlnode.format.registry.SchemaType;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JsonSchemaTest {
  @Test
  void infersThroughReferencesAndCombinations() {
    Registered topic =
        schema(
            """
            {'definitions':{'id':{'type':['integer','null']}},
             'allOf':[{'properties':{'a':{'$ref':'#/definitions/id'}}},{'properties':{'b':{'enum':['x']}}}],
             'properties':{
               'c':{'anyOf':[{'type':'null'},{'type':'array','items':{'type':'number'}}]},
               'd':{'type':'object','additionalProperties':{'type':'boolean'}},
               'e':{}}}
            """);
    assertThat(topic.columns().toString())
        .isEqualTo(
            "[`a` BIGINT, `b` STRING, `c` ARRAY<DOUBLE>, `d` MAP<STRING, BOOLEAN>, `e` STRING]");
    assertThat(topic.read(topic.encode("{'a':1,'d':{'k':true},'e':5}")))
        .isEqualTo("{'a':1,'b':null,'c':null,'d':{'k':true},'e':'5'}");
  }

  @Test
  void followsAReferenceToAnotherSubjectButNeverToAUrl() {
    SchemaText money = SchemaText.of(SchemaType.JSON, "{\"$defs\":{\"m\":{\"type\":\"number\"}}}");
    String order = "{\"properties\":{\"m\":{\"$ref\":\"money.json#/$defs/m\"}}}";
    assertThat(
            new Registered(new SchemaText(SchemaType.JSON, order, Map.of("money.json", money)))
                .columns())
        .hasToString("[`m` DOUBLE]");
    assertThatThrownBy(schema(order)::columns)
        .hasMessageContaining("refers to money.json, and has no such");
  }

  @Test
  void aUnionIsAStructOfItsBranches() {
    Registered topic =
        schema(
            """
            {'properties':{'u':{'type':'array','items':{'oneOf':[{'type':'null'},{'type':'string'},
              {'type':'object','properties':{'k':{'const':'a','type':'string'}}},
              {'type':'object','properties':{'k':{'enum':['b']}}}]}}}}
            """);
    String written = "{'u':['5',{'k':'b'},null]}";
    String read = topic.read(topic.encode(written));
    assertThat(read.replace("connect_union_field_", ""))
        .isEqualTo("{'u':[{'0':'5','1':null,'2':null},{'0':null,'1':null,'2':{'k':'b'}},null]}");
    assertThat(topic.write(read)).isEqualTo(topic.encode(written));
    assertThatThrownBy(() -> topic.read(topic.encode("{'u':[5]}")))
        .hasMessageContaining("no branch");
    Registered either = schema("{'properties':{'v':{'type':['integer','string']}}}");
    assertThat(either.read(either.encode("{'v':5}"))).contains("field_0':5");
    assertThat(either.read(either.encode("{'v':5}"), new Field("V", SqlType.STRING)))
        .isEqualTo("{'V':'5'}");
  }

  @Test
  void namesARecursiveField() {
    assertThatThrownBy(schema("{'type':'object','properties':{'parent':{'$ref':'#'}}}")::columns)
        .hasMessageContaining("the field parent is recursive");
    assertThatThrownBy(schema("{'$ref':'#'}")::columns).hasMessageContaining("in a circle");
  }

  @Test
  void writesNullOnlyWhereTheSchemaAllowsIt() {
    Registered topic =
        schema(
            """
            {'type':'object','required':['a'],'properties':{
              'a':{'type':'integer'},'b':{'type':'integer'},'c':{'type':'integer','default':9},
              'd':{'type':['null','integer']},'e':{'type':'object','additionalProperties':{'type':'integer'}}}}
            """);
    assertThat(new String(topic.write("{'a':1,'e':{'k':2}}"), UTF_8))
        .endsWith("{\"a\":1,\"c\":9,\"d\":null,\"e\":{\"k\":2}}");
    assertThatThrownBy(() -> topic.write("{'b':1}")).hasMessageContaining("a is NULL");
  }

  private static Registered schema(String text) {
    return Registered.of(SchemaType.JSON, text);
  }
}
