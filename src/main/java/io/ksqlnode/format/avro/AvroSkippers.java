package io.ksqlnode.format.avro;

import io.ksqlnode.format.binary.BinaryInput;
import java.util.IdentityHashMap;
import org.apache.avro.Schema;

/** Compiles, once for each part of a schema, the code that passes over a value nobody wants. */
final class AvroSkippers {
  private static final Skipper NOTHING = in -> {};

  private final IdentityHashMap<Schema, Skipper> records = new IdentityHashMap<>();

  /** Passes over one value. */
  interface Skipper {
    void skip(BinaryInput in);
  }

  Skipper of(Schema schema) {
    return switch (schema.getType()) {
      case NULL -> NOTHING;
      case BOOLEAN -> fixed(1);
      case INT, LONG, ENUM -> BinaryInput::readUnsigned;
      case FLOAT -> fixed(Float.BYTES);
      case DOUBLE -> fixed(Double.BYTES);
      case FIXED -> fixed(schema.getFixedSize());
      case STRING, BYTES -> in -> in.skip(in.readSigned());
      case ARRAY -> blocks(NOTHING, of(schema.getElementType()));
      case MAP -> blocks(of(Schema.create(Schema.Type.STRING)), of(schema.getValueType()));
      case UNION -> union(schema.getTypes().stream().map(this::of).toArray(Skipper[]::new));
      case RECORD -> record(schema);
    };
  }

  private static Skipper fixed(int size) {
    return size == 0 ? NOTHING : in -> in.skip(size);
  }

  private static Skipper union(Skipper[] branches) {
    return in -> branches[AvroWire.index(in, branches.length)].skip(in);
  }

  private static Skipper blocks(Skipper key, Skipper value) {
    return in -> {
      for (int count = AvroWire.nextBlock(in); count > 0; count = AvroWire.nextBlock(in)) {
        for (int i = 0; i < count; i++) {
          key.skip(in);
          value.skip(in);
        }
      }
    };
  }

  private Skipper record(Schema schema) {
    Skipper known = records.get(schema);
    if (known != null) {
      return known;
    }
    // Entered before its fields are compiled, since one of them may be this record again.
    RecordSkipper record = new RecordSkipper();
    records.put(schema, record);
    record.fields =
        schema.getFields().stream()
            .map(field -> of(field.schema()))
            .filter(field -> !field.equals(NOTHING))
            .toArray(Skipper[]::new);
    Skipper skipper = record.fields.length == 0 ? NOTHING : record;
    records.put(schema, skipper);
    return skipper;
  }

  private static final class RecordSkipper implements Skipper {
    private Skipper[] fields = {};

    @Override
    public void skip(BinaryInput in) {
      in.descend();
      for (Skipper field : fields) {
        field.skip(in);
      }
      in.ascend();
    }
  }
}
