package io.ksqlnode.format;

import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.delimited.DelimitedFormat;
import io.ksqlnode.format.json.JsonFormat;
import io.ksqlnode.format.kafka.KafkaFormat;
import io.ksqlnode.type.SqlType.MapType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The formats that a node knows, by name. */
public final class Formats {
  private final Map<String, Format> byName = new TreeMap<>();

  /** The formats that need no schema, and these that do. */
  public Formats(List<Format> schemaFormats) {
    Stream<Format> plain =
        Stream.of(new JsonFormat(), new DelimitedFormat(), new KafkaFormat(), new NoneFormat());
    Stream.concat(plain, schemaFormats.stream()).forEach(each -> byName.put(each.name(), each));
  }

  /** The format with this name, in any case. */
  public Optional<Format> named(String name) {
    return Optional.ofNullable(byName.get(name.toUpperCase(Locale.ROOT)));
  }

  /** All the names, in order. */
  public List<String> names() {
    return List.copyOf(byName.keySet());
  }

  /** Why records cannot be laid out so, if they cannot. The format must be a known one. */
  public Optional<String> refusal(Encoding encoding) {
    Format format = formatOf(encoding);
    return unknownOption(format, encoding)
        .or(() -> wrongWrapping(format, encoding))
        .or(() -> mapInKey(encoding))
        .or(() -> format.refusal(encoding));
  }

  /** Binds an encoding that was not refused. A part without columns is never read, and is null. */
  public Codec codec(Encoding encoding) {
    return (encoding.fields().isEmpty() ? new NoneFormat() : formatOf(encoding)).codec(encoding);
  }

  private Format formatOf(Encoding encoding) {
    return named(encoding.format())
        .orElseThrow(() -> new IllegalArgumentException("no format " + encoding.format()));
  }

  private static Optional<String> unknownOption(Format format, Encoding encoding) {
    return encoding.options().keySet().stream()
        .filter(option -> !format.options().contains(option))
        .sorted()
        .findFirst()
        .map(option -> format.name() + " does not take " + encoding.part() + "_" + option);
  }

  private static Optional<String> wrongWrapping(Format format, Encoding encoding) {
    int columns = encoding.fields().size();
    if (columns > 1 && !encoding.wrapped()) {
      return Optional.of("WRAP_SINGLE_VALUE needs a value of one column, and this has " + columns);
    }
    if (columns == 1 && !format.wrapping().allows(encoding.wrapped())) {
      return Optional.of(format.name() + " does not take WRAP_SINGLE_VALUE=" + encoding.wrapped());
    }
    return Optional.empty();
  }

  private static Optional<String> mapInKey(Encoding encoding) {
    return encoding
        .columnHolding(type -> encoding.part() == Part.KEY && type instanceof MapType)
        .map(key -> "a key cannot hold a MAP, since equal maps can have different bytes: " + key);
  }
}
