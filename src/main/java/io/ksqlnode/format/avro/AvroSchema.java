package io.ksqlnode.format.avro;

import com.fasterxml.jackson.databind.JsonNode;
import io.ksqlnode.format.binary.BinaryInput;
import io.ksqlnode.format.binary.ValueReader;
import io.ksqlnode.format.binary.ValueWriter;
import io.ksqlnode.format.registry.ParsedSchema;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType;
import java.util.List;
import org.apache.avro.Schema;

/** The schema of a whole key or value. There, and only there, bytes have no length before them. */
record AvroSchema(Schema schema) implements ParsedSchema {
  @Override
  public SqlType sqlType() {
    return AvroTypes.of(schema);
  }

  @Override
  public PayloadReader reader(List<Field> wanted, boolean wrapped, int first) {
    boolean byMember = !wrapped && !wanted.isEmpty() && AvroTypes.branches(schema).size() > 1;
    if (byMember) {
      ValueReader reader = single(schema, wanted);
      return (prefix, in, row) -> {
        reader.read(in, row, first);
        AvroWire.checkEnd(in);
        return !row.isNull(first);
      };
    }
    boolean union = schema.isUnion();
    List<Schema> branches = union ? schema.getTypes() : List.of(schema);
    int nullBranch = branches.stream().map(Schema::getType).toList().indexOf(Schema.Type.NULL);
    ValueReader[] readers = branchReaders(branches, wanted, wrapped);
    return (prefix, in, row) -> {
      int branch = union ? AvroWire.index(in, readers.length) : 0;
      readers[branch].read(in, row, first);
      AvroWire.checkEnd(in);
      return branch != nullBranch;
    };
  }

  @Override
  public ValueWriter writer(List<Field> fields, boolean wrapped) {
    if (!wrapped) {
      ValueWriter writer = AvroWriters.value(schema, fields.get(0).type(), fields.get(0).name());
      return schema.getType() == Schema.Type.BYTES
          ? (row, column, out) -> out.write(AvroScalars.bytesOf(row, column))
          : writer;
    }
    List<Schema> branches = AvroTypes.branches(schema);
    if (branches.size() != 1 || branches.get(0).getType() != Schema.Type.RECORD) {
      throw new SchemaException("it is not one record, so it cannot hold columns");
    }
    ValueWriter record = AvroWriters.fields(branches.get(0), fields, "");
    if (!schema.isUnion()) {
      return record;
    }
    int index = schema.getTypes().indexOf(branches.get(0));
    return (row, first, out) -> {
      out.writeSigned(index);
      record.write(row, first, out);
    };
  }

  @Override
  public JsonNode toJson(BinaryInput prefix, BinaryInput payload) {
    byte[] bytes = payload.readRest().bytes();
    if (schema.getType() != Schema.Type.BYTES) {
      // The library would believe a length, and allocate that much.
      BinaryInput check = BinaryInput.of(bytes);
      new AvroSkippers().of(schema).skip(check);
      AvroWire.checkEnd(check);
    }
    return AvroJson.decode(schema, bytes);
  }

  @Override
  public void fromJson(JsonNode value, ByteSink out) {
    out.write(AvroDatums.encode(schema, value));
  }

  private ValueReader[] branchReaders(List<Schema> branches, List<Field> wanted, boolean wrapped) {
    return branches.stream()
        .map(
            branch -> {
              if (branch.getType() == Schema.Type.NULL) {
                return (ValueReader) (in, row, first) -> row.setNull(first, first + wanted.size());
              }
              return wrapped ? columns(branch, wanted) : single(branch, wanted);
            })
        .toArray(ValueReader[]::new);
  }

  private static ValueReader columns(Schema record, List<Field> wanted) {
    return record.getType() == Schema.Type.RECORD
        ? new AvroReaders().fields(record, wanted, "")
        : ValueReader.failing(
            "it is a single "
                + record.getName()
                + " and not a record. Is WRAP_SINGLE_VALUE=false missing?");
  }

  private ValueReader single(Schema value, List<Field> wanted) {
    boolean bare = schema.getType() == Schema.Type.BYTES;
    if (wanted.isEmpty()) {
      return bare ? (in, row, column) -> in.skip(in.remaining()) : new AvroReaders().skip(value);
    }
    Field field = wanted.get(0);
    return bare
        ? AvroScalars.bytes(value, BinaryInput::remaining, field.type(), field.name())
        : new AvroReaders().value(value, field.type(), field.name());
  }
}
