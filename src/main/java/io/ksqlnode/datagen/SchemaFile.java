package io.ksqlnode.datagen;

import com.fasterxml.jackson.databind.JsonNode;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import io.ksqlnode.type.SqlType.ArrayType;
import io.ksqlnode.type.SqlType.MapType;
import io.ksqlnode.type.SqlType.StructType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads an Avro schema into SQL types and their generators. It walks the JSON itself, since the
 * Avro library does not say where a mistake is.
 */
final class SchemaFile {
  private static final String OPTIONS = "arg.properties";
  private static final int MAX_DEPTH = 100;
  private static final int MAX_TYPES = 100_000;
  private static final List<String> PRIMITIVES =
      List.of("null", "boolean", "int", "long", "float", "double", "bytes", "string");
  private static final List<String> NAMED = List.of("record", "enum", "fixed");

  private final Map<String, Element> named = new LinkedHashMap<>();
  private int depth;
  private int types;

  /** The type of some values, and their generator. */
  record Values(SqlType type, Generator generator) {}

  /** The fields of a record, and a generator that fills a column for each. */
  record Columns(List<Field> fields, Generator generator) {}

  private SchemaFile() {}

  static Columns read(SourceFile file) {
    Element root = Element.parse(file);
    if (!root.get("type").json().asText().equals("record")) {
      throw root.get("type").mustBe("\"record\" at the top of a schema");
    }
    SchemaFile schema = new SchemaFile();
    schema.named.put(simpleName(root.get("name").textOr("")), root);
    Columns columns = schema.fields(root);
    if (!root.has(OPTIONS)) {
      return columns;
    }
    root.get(OPTIONS).allowOnly(List.of("options"));
    Generator whole = Options.of(new StructType(columns.fields), root.get(OPTIONS).get("options"));
    return new Columns(
        columns.fields,
        (random, row, first) -> {
          List<?> values = (List<?>) whole.next(random);
          for (int i = 0; i < columns.fields.size(); i++) {
            row.set(first + i, values == null ? null : values.get(i));
          }
        });
  }

  /** Options that stand on a field count for its type, unless that has its own. */
  private Values values(Element schema, Element fieldOptions) {
    if (++depth > MAX_DEPTH || ++types > MAX_TYPES) {
      throw schema.error(
          "the schema holds itself, nests over %d deep or has over %d types"
              .formatted(MAX_DEPTH, MAX_TYPES));
    }
    Element options = schema.has(OPTIONS) ? schema.get(OPTIONS) : fieldOptions;
    Values values = schema.json().isArray() ? union(schema, options) : single(schema, options);
    depth--;
    return values;
  }

  private Values values(Element schema) {
    return values(schema, schema.get(OPTIONS));
  }

  private Values single(Element schema, Element options) {
    Element type = schema.json().isObject() ? schema.get("type") : schema;
    if (type.json().isContainerNode()) {
      return values(type, options);
    }
    String name = type.text();
    if (NAMED.contains(name)) {
      named.put(simpleName(schema.get("name").text()), schema);
    }
    return switch (name) {
      case "null" -> throw type.error("a field that is always null has no type in SQL");
      case "record" -> listedOr(record(schema), options, List.of());
      case "array" -> listedOr(array(schema, options), options, List.of("length"));
      case "map" -> listedOr(map(schema, options), options, List.of("length", "keys"));
      default ->
          PRIMITIVES.contains(name) || NAMED.contains(name)
              ? Scalars.of(name, schema, options)
              : values(definition(type), options);
    };
  }

  private Element definition(Element reference) {
    String name = simpleName(reference.text());
    Element definition = named.get(name);
    if (definition == null) {
      List<String> known =
          Stream.of(PRIMITIVES, NAMED, List.of("array", "map"), named.keySet())
              .flatMap(Collection::stream)
              .toList();
      throw Choices.unknown("type", "there is no type " + name, name, known, reference.span());
    }
    return definition;
  }

  private static Values listedOr(Values drawn, Element options, List<String> others) {
    options.allowOnly(Stream.concat(Stream.of("options"), others.stream()).toList());
    return options.has("options")
        ? new Values(drawn.type, Options.of(drawn.type, options.get("options")))
        : drawn;
  }

  private Values record(Element schema) {
    Columns columns = fields(schema);
    return new Values(
        new StructType(columns.fields),
        Generators.struct(columns.fields.size(), columns.generator));
  }

  private Columns fields(Element record) {
    Map<String, Field> fields = new LinkedHashMap<>();
    List<Generator> generators = new ArrayList<>();
    for (Element field : record.get("fields").items()) {
      String name = field.get("name").text();
      Values values = values(field.get("type"), field.get(OPTIONS));
      if (fields.put(name, new Field(name, values.type)) != null) {
        throw field.get("name").error("there are two fields named " + name);
      }
      generators.add(values.generator);
    }
    return new Columns(List.copyOf(fields.values()), Generators.columns(generators));
  }

  private Values array(Element schema, Element options) {
    Values items = values(schema.get("items"));
    Length length = Length.of(options.get("length"));
    return new Values(new ArrayType(items.type), Generators.array(items.generator, length));
  }

  private Values map(Element schema, Element options) {
    Values values = values(schema.get("values"));
    Generator keys = Scalars.text(options.get("keys"));
    return new Values(
        new MapType(SqlType.STRING, values.type),
        Generators.map(keys, values.generator, Length.of(options.get("length"))));
  }

  /** Each branch is as likely. Several besides null make a struct, as they do in a source. */
  private Values union(Element union, Element options) {
    List<Element> branches =
        union.items().stream().filter(branch -> !branchName(branch).equals("null")).toList();
    if (branches.isEmpty()) {
      throw union.error("a field that is always null has no type in SQL");
    }
    Values present = branches.size() == 1 ? values(branches.get(0), options) : either(branches);
    int all = union.json().size();
    return new Values(
        present.type,
        (random, row, column) -> {
          if (random.nextInt(all) < branches.size()) {
            present.generator.fill(random, row, column);
          } else {
            row.setNull(column);
          }
        });
  }

  private Values either(List<Element> branches) {
    List<Values> each = branches.stream().map(this::values).toList();
    List<Field> fields =
        IntStream.range(0, each.size())
            .mapToObj(i -> new Field(branchName(branches.get(i)), each.get(i).type))
            .toList();
    Generator one =
        (random, row, first) -> {
          row.setNull(first, first + each.size());
          int chosen = random.nextInt(each.size());
          each.get(chosen).generator.fill(random, row, first + chosen);
        };
    return new Values(new StructType(fields), Generators.struct(fields.size(), one));
  }

  private static String branchName(Element branch) {
    JsonNode json = branch.json();
    return simpleName(json.path("name").asText(json.path("type").asText(json.asText())));
  }

  private static String simpleName(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }
}
