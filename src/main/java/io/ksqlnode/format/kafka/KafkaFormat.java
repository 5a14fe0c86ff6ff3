package io.ksqlnode.format.kafka;

import io.ksqlnode.format.Codec;
import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.Format;
import io.ksqlnode.type.SqlType.Kind;
import java.util.Optional;
import java.util.Set;

/** One number, string or run of bytes. */
public final class KafkaFormat implements Format {
  /**
   * The option by which a STRING keeps its bytes unchecked, as a classic key does. Whoever sets it
   * must check them before using them as text.
   */
  public static final String ANY_BYTES = "ANY_BYTES";

  private static final Set<Kind> KINDS =
      Set.of(Kind.INTEGER, Kind.BIGINT, Kind.DOUBLE, Kind.STRING, Kind.BYTES, Kind.TIMESTAMP);

  @Override
  public String name() {
    return "KAFKA";
  }

  @Override
  public Wrapping wrapping() {
    return Wrapping.NEVER;
  }

  @Override
  public Set<String> options() {
    return Set.of(ANY_BYTES);
  }

  @Override
  public Optional<String> refusal(Encoding encoding) {
    int columns = encoding.fields().size();
    if (columns > 1) {
      return Optional.of(
          "KAFKA holds one column, not %d; %s_FORMAT='JSON' holds several"
              .formatted(columns, encoding.part()));
    }
    return encoding.refuseTypes(type -> !KINDS.contains(type.kind()));
  }

  @Override
  public Codec codec(Encoding encoding) {
    return new KafkaCodec(
        encoding.fields().get(0).type().kind(), encoding.options().containsKey(ANY_BYTES));
  }
}
