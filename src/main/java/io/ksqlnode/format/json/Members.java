package io.ksqlnode.format.json;

import static io.ksqlnode.format.json.Member.NO_FIELD;

import io.ksqlnode.type.Field;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The members that one reader has met, so that each spelling is matched to the fields once. */
final class Members {
  /** Names can be data, as in an object keyed by ids. Past this many bytes all are forgotten. */
  private static final int MAX_BYTES = 128 * 1024;

  private static final int FIRST_SLOTS = 64;
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private final Map<String, Integer> fieldsByName = new HashMap<>();
  private final Member start = new Member(new byte[0], NO_FIELD, NO_FIELD);
  private @Nullable Member[] slots = new Member[FIRST_SLOTS];
  private int count;
  private int heldBytes;

  Members(List<Field> fields) {
    for (int i = 0; i < fields.size(); i++) {
      fieldsByName.put(fields.get(i).name(), i);
    }
  }

  /** What comes before an object's first member. */
  Member start() {
    return start;
  }

  /** The member whose spelling starts at {@code from}, and whose name starts at {@code name}. */
  Member find(byte[] bytes, int from, int name) {
    int nameEnd = JsonStrings.skipName(bytes, name);
    int to = Syntax.skipColon(bytes, nameEnd);
    int mask = slots.length - 1;
    int slot = hash(bytes, from, to) & mask;
    for (Member known = slots[slot]; known != null; known = slots[slot]) {
      if (known.length() == to - from && known.isAt(bytes, from)) {
        return known;
      }
      slot = (slot + 1) & mask;
    }
    String text = JsonStrings.text(bytes, name, nameEnd).toString();
    return add(slot, match(Arrays.copyOfRange(bytes, from, to), text));
  }

  /** Takes at least two words, so that the length of a usual name decides no branch. */
  private static int hash(byte[] bytes, int from, int to) {
    long hash = 0;
    int end = Math.max(to, from + 2 * Long.BYTES);
    for (int at = from; at < end; at += Long.BYTES) {
      long word = Words.wordAt(bytes, at) & Words.mask(to - at);
      hash = Long.reverseBytes((hash ^ word) * GOLDEN_RATIO);
    }
    return (int) hash;
  }

  private Member match(byte[] spelling, String name) {
    int exact = fieldsByName.getOrDefault(name, NO_FIELD);
    int upperCase = fieldsByName.getOrDefault(name.toUpperCase(Locale.ROOT), NO_FIELD);
    return new Member(spelling, exact, upperCase == exact ? NO_FIELD : upperCase);
  }

  private Member add(int slot, Member member) {
    slots[slot] = member;
    count++;
    heldBytes += member.length();
    if (heldBytes > MAX_BYTES) {
      forget(FIRST_SLOTS);
    } else if (count > slots.length / 4) {
      // Learning them again costs less code than moving them, and happens only a few times.
      forget(slots.length * 4);
    }
    return member;
  }

  private void forget(int newSlots) {
    slots = new Member[newSlots];
    count = 0;
    heldBytes = 0;
    start.precede(null);
  }
}
