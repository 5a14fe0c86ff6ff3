package io.ksqlnode.format.json;

import io.ksqlnode.format.Codec;
import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.Format;
import io.ksqlnode.format.RowReader;
import io.ksqlnode.format.RowWriter;
import io.ksqlnode.type.Field;
import java.util.List;
import java.util.Optional;

/** JSON without a schema. */
public final class JsonFormat implements Format {
  static final String NAME = "JSON";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Wrapping wrapping() {
    return Wrapping.EITHER;
  }

  @Override
  public Optional<String> refusal(Encoding encoding) {
    return encoding.refuseNonStringMapKeys();
  }

  @Override
  public Codec codec(Encoding encoding) {
    return new JsonCodec(encoding);
  }

  private record JsonCodec(Encoding encoding) implements Codec {
    @Override
    public RowReader reader(List<Field> wanted, int first) {
      return new JsonReader(wanted, encoding.wrapped(), first);
    }

    @Override
    public RowWriter writer(int first) {
      return new JsonWriter(encoding.fields(), encoding.wrapped(), first);
    }
  }
}
