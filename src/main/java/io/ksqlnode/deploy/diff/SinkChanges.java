package io.ksqlnode.deploy.diff;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import io.ksqlnode.deploy.record.Fingerprint;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compares what two revisions write to one topic. */
final class SinkChanges {
  private SinkChanges() {}

  /** Whether the same rows give the same bytes. */
  static boolean writeAlike(Fingerprint old, Fingerprint now) {
    return hasSameKey(old, now) && old.sink().value().equals(now.sink().value());
  }

  /** Why no revision may write the topic so: its readers could not tell the two apart. */
  static Optional<String> needsNewTopic(Fingerprint old, Fingerprint now) {
    Fingerprint.Part oldKey = old.sink().key();
    Fingerprint.Part key = now.sink().key();
    String oldFormat = old.sink().value().format();
    String format = now.sink().value().format();
    if (old.table() != now.table()) {
      return Optional.of(now.table() ? "a stream becomes a table" : "a table becomes a stream");
    }
    if (!hasSameKey(old, now)) {
      return Optional.of("the key changes from " + describe(oldKey) + " to " + describe(key));
    }
    return oldFormat.equals(format)
        ? Optional.empty()
        : Optional.of("the value's format changes from " + oldFormat + " to " + format);
  }

  /** Why a reader of the one kind of value would misread the other. The relation is symmetric. */
  static List<String> incompatibilities(Fingerprint.Part old, Fingerprint.Part now) {
    List<String> found = new ArrayList<>();
    if (!now.named() && old.columns().size() != now.columns().size()) {
      found.add("the number of columns changes, and " + now.format() + " does not name them");
    } else {
      boolean ordered = !now.named() || now.format().startsWith("PROTOBUF");
      compare(old.columns(), now.columns(), "", ordered, found);
    }
    return found;
  }

  private static void compare(
      List<Fingerprint.Column> old,
      List<Fingerprint.Column> now,
      String path,
      boolean ordered,
      List<String> found) {
    Map<String, Fingerprint.Column> byName =
        old.stream().collect(toMap(Fingerprint.Column::name, column -> column));
    for (int i = 0; i < now.size(); i++) {
      Fingerprint.Column column = now.get(i);
      String name = path + column.name();
      Fingerprint.Column before =
          ordered && i < old.size() ? old.get(i) : byName.get(column.name());
      if (before == null) {
        continue;
      }
      if (!before.name().equals(column.name())) {
        found.add(
            name + " takes the place of " + before.name() + ", and columns are found by place");
      } else if (!before.type().equals(column.type())) {
        found.add(
            "the type of " + name + " changes from " + before.type() + " to " + column.type());
      } else {
        compare(before.parts(), column.parts(), name + "->", ordered, found);
      }
    }
  }

  private static boolean hasSameKey(Fingerprint old, Fingerprint now) {
    return old.sink().key().equals(now.sink().key()) || isOnlyRenamed(old, now);
  }

  /** The same bytes, made from the same columns, under another name. */
  private static boolean isOnlyRenamed(Fingerprint old, Fingerprint now) {
    Fingerprint.Part before = old.sink().key();
    Fingerprint.Part after = now.sink().key();
    return !after.named()
        && before.format().equals(after.format())
        && old.key().equals(now.key())
        && unnamed(before).equals(unnamed(after));
  }

  private static List<Fingerprint.Column> unnamed(Fingerprint.Part key) {
    return key.columns().stream()
        .map(c -> new Fingerprint.Column("", c.type(), c.parts()))
        .toList();
  }

  private static String describe(Fingerprint.Part key) {
    return key.columns().isEmpty() ? "none" : columns(key.columns()) + " as " + key.format();
  }

  private static String columns(List<Fingerprint.Column> columns) {
    return columns.stream()
        .map(c -> c.name() + " " + c.type() + (c.parts().isEmpty() ? "" : columns(c.parts())))
        .collect(joining(", ", "(", ")"));
  }
}
