package io.ksqlnode.format.json;

import static io.ksqlnode.format.json.Member.NO_FIELD;

import io.ksqlnode.type.Field;
import io.ksqlnode.type.Slice;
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
    int slot = Slice.hash(bytes, from, to) & mask;
    for (Member known = slots[slot]; known != null; known = slots[slot]) {
      if (known.length() == to - from && known.isAt(bytes, from)) {
        return known;
      }
      slot = (slot + 1) & mask;
    }
    String text = JsonStrings.text(bytes, name, nameEnd).toString();
    return add(slot, match(Arrays.copyOfRange(bytes, from, to), text));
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
