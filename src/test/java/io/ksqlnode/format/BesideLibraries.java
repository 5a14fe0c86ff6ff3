package io.ksqlnode.format;

import static java.util.Objects.requireNonNull;

import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.json.JsonTrees;
import io.ksqlnode.format.registry.MemoryRegistry;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType.StructType;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.kafka.common.header.internals.RecordHeaders;

/**
 * Jazzer's target. A reader may throw only FormatException, and whatever it reads in full, the
 * plain library must read too.
 */
public final class BesideLibraries {
  private static final MemoryRegistry REGISTRY = new MemoryRegistry();
  private static final RegisteredJson LIBRARIES = new RegisteredJson(REGISTRY);
  private static final List<Subject> SUBJECTS =
      IntStream.range(0, 8).mapToObj(BesideLibraries::subject).toList();

  private record Subject(StructType type, RowReader all, RowReader none, byte[] sample) {}

  private BesideLibraries() {}

  static List<byte[]> seeds() {
    return SUBJECTS.stream().map(Subject::sample).filter(sample -> sample.length < 2000).toList();
  }

  public static void fuzzerTestOneInput(byte[] bytes) {
    Subject subject =
        SUBJECTS.get(bytes.length < 5 ? 0 : Math.floorMod(bytes[4] - 1, SUBJECTS.size()));
    Row row = new Row(subject.type.fields().size());
    try {
      subject.none.read(bytes, bytes.length, new RecordHeaders(), row);
      subject.all.read(bytes, bytes.length, new RecordHeaders(), row);
    } catch (FormatException unreadable) {
      return;
    }
    JsonTrees.toTree(subject.type.fields(), row, 0);
    LIBRARIES.decode(bytes, Part.VALUE, new RecordHeaders()).orElseThrow();
  }

  private static Subject subject(int index) {
    boolean protobuf = index % 2 == 1;
    RandomRows rows = new RandomRows(new Random(31L * index), protobuf);
    StructType type = rows.struct(3);
    while (type.toString().length() < 400) {
      type = rows.struct(3);
    }
    Encoding encoding =
        new Encoding(
            protobuf ? "PROTOBUF" : "AVRO", "t" + index, Part.VALUE, type.fields(), true, Map.of());
    Codec codec = new Formats(SchemaFormats.of(REGISTRY)).codec(encoding);
    byte[] sample = codec.writer(0).write(Row.of(((List<?>) rows.present(type)).toArray()));
    return new Subject(
        type, codec.reader(type.fields(), 0), codec.reader(List.of(), 0), requireNonNull(sample));
  }
}
