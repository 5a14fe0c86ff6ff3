package io.ksqlnode.format.protobuf;

import com.google.protobuf.Descriptors.Descriptor;
import io.ksqlnode.format.Appearance;
import io.ksqlnode.format.Codec;
import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.Format;
import io.ksqlnode.format.FormatException;
import io.ksqlnode.format.RowReader;
import io.ksqlnode.format.RowWriter;
import io.ksqlnode.format.binary.BinaryInput;
import io.ksqlnode.format.binary.ValueWriter;
import io.ksqlnode.format.registry.SchemaException;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.Field;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** PROTOBUF_NOSR: a message without a registry, whose fields are numbered as the columns lie. */
public final class BareProtobufFormat implements Format {
  public static final String NAME = "PROTOBUF_NOSR";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Wrapping wrapping() {
    return Wrapping.ALWAYS;
  }

  @Override
  public Set<String> options() {
    return Set.of(ProtoDescription.NULLABLE_REPRESENTATION);
  }

  @Override
  public Optional<String> refusal(Encoding encoding) {
    try {
      ProtoDescription.of(encoding);
      return encoding.refuseNonStringMapKeys();
    } catch (SchemaException e) {
      return Optional.ofNullable(e.getMessage());
    }
  }

  @Override
  public Codec codec(Encoding encoding) {
    var file = ProtoFiles.link(new ProtobufLanguage().describe(encoding));
    return new BareCodec(file.getMessageTypes().get(0), encoding.fields());
  }

  private record BareCodec(Descriptor message, List<Field> fields) implements Codec {
    @Override
    public RowReader reader(List<Field> wanted, int first) {
      MessageReader reader = new MessageReader(message, wanted, "");
      BinaryInput in = new BinaryInput();
      return (bytes, length, headers, row) -> {
        try {
          reader.read(in.reset(bytes, length), row, first);
          return true;
        } catch (FormatException e) {
          throw Appearance.explain(String.valueOf(e.getMessage()), NAME, bytes, length);
        }
      };
    }

    @Override
    public RowWriter writer(int first) {
      ValueWriter writer = ProtoWriters.fields(message, fields, "");
      ByteSink out = new ByteSink();
      return row -> {
        writer.write(row, first, out.reset());
        return out.toByteArray();
      };
    }
  }
}
