package io.ksqlnode.format.delimited;

import io.ksqlnode.format.Codec;
import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.Format;
import io.ksqlnode.format.RowReader;
import io.ksqlnode.format.RowWriter;
import io.ksqlnode.type.Field;
import io.ksqlnode.type.SqlType.Kind;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Scalar columns in their declared order, with one character between them. */
public final class DelimitedFormat implements Format {
  static final String NAME = "DELIMITED";

  private static final String DELIMITER = "DELIMITER";
  private static final Set<Kind> NESTED = Set.of(Kind.ARRAY, Kind.MAP, Kind.STRUCT);

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Wrapping wrapping() {
    return Wrapping.NEVER;
  }

  @Override
  public Set<String> options() {
    return Set.of(DELIMITER);
  }

  @Override
  public Optional<String> refusal(Encoding encoding) {
    if (delimiter(encoding).isEmpty()) {
      return Optional.of(
          encoding.part()
              + "_DELIMITER must be 'TAB', 'SPACE', or one character that is not blank or a quote");
    }
    return encoding.refuseTypes(type -> NESTED.contains(type.kind()));
  }

  @Override
  public Codec codec(Encoding encoding) {
    return new DelimitedCodec(encoding, delimiter(encoding).orElseThrow());
  }

  private static Optional<Character> delimiter(Encoding encoding) {
    String given = encoding.options().getOrDefault(DELIMITER, ",");
    return switch (given) {
      case "TAB" -> Optional.of('\t');
      case "SPACE" -> Optional.of(' ');
      case "\"" -> Optional.empty();
      default ->
          given.length() == 1 && !given.isBlank() ? Optional.of(given.charAt(0)) : Optional.empty();
    };
  }

  private record DelimitedCodec(Encoding encoding, char delimiter) implements Codec {
    @Override
    public RowReader reader(List<Field> wanted, int first) {
      return new DelimitedReader(encoding.fields(), wanted, first, delimiter);
    }

    @Override
    public RowWriter writer(int first) {
      return new DelimitedWriter(encoding, first, delimiter);
    }
  }
}
