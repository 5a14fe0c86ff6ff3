package io.ksqlnode.deploy.diff;

import io.ksqlnode.deploy.record.Fingerprint;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Says in words how two fingerprints differ. */
final class Differences {
  private Differences() {}

  /** Empty if, and only if, the two mean the same. */
  static List<String> between(Fingerprint old, Fingerprint now) {
    List<String> found = new ArrayList<>();
    compare("the sink's topic", old.sink().topic(), now.sink().topic(), found);
    for (String topic : keys(old.sources(), now.sources())) {
      compare("the source " + topic, old.sources().get(topic), now.sources().get(topic), found);
    }
    compare("what the key is made from", old.key(), now.key(), found);
    for (String aspect : keys(old.logic(), now.logic())) {
      if (!aspect.equals(Fingerprints.ROWS)) {
        compare("the " + aspect, old.logic().get(aspect), now.logic().get(aspect), found);
      }
    }
    if (found.isEmpty() && !old.logic().equals(now.logic())) {
      found.add("the rows that it selects change");
    }
    if (found.isEmpty() && !SinkChanges.writeAlike(old, now)) {
      found.add("the names, order or types of its columns change");
    }
    if (!old.state().equals(now.state()) || !old.stages().equals(now.stages())) {
      found.add("its stored state would mean something else");
    }
    return found;
  }

  private static void compare(
      String what, @Nullable String old, @Nullable String now, List<String> found) {
    if (!Objects.equals(old, now)) {
      found.add(what + ": " + orNone(old) + " → " + orNone(now));
    }
  }

  private static String orNone(@Nullable String text) {
    return text == null || text.isEmpty() ? "none" : text;
  }

  private static Set<String> keys(Map<String, String> one, Map<String, String> other) {
    Set<String> keys = new TreeSet<>(one.keySet());
    keys.addAll(other.keySet());
    return keys;
  }
}
