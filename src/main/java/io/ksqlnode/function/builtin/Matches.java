package io.ksqlnode.function.builtin;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.ksqlnode.type.Slice;
import io.ksqlnode.type.Text;
import org.jspecify.annotations.Nullable;

/** The matches of a pattern in a text, one after another. Offsets count bytes. */
final class Matches {
  private final Pattern pattern;
  private final Text text;
  private java.util.regex.@Nullable Matcher quick;
  private @Nullable Matcher linear;
  private int next;

  /** {@code quick} is used for as long as it lasts: see {@link QuickSearch}. */
  Matches(Pattern pattern, java.util.regex.@Nullable Matcher quick, Text text) {
    this.pattern = pattern;
    this.quick = quick;
    this.text = text;
  }

  boolean find() {
    if (next > text.length() || !findFrom(next)) {
      return false;
    }
    int end = end(0);
    next = end > start(0) ? end : Math.max(end + 1, Slices.advance(text, end, 1));
    return true;
  }

  private boolean findFrom(int offset) {
    if (quick != null) {
      try {
        return quick.find(offset);
      } catch (QuickSearch.Exhausted e) {
        quick = null;
      }
    }
    return linear().find(offset);
  }

  int start(int group) {
    return quick != null ? quick.start(group) : linear().start(group);
  }

  int end(int group) {
    return quick != null ? quick.end(group) : linear().end(group);
  }

  /** Null if the group took no part in the match. */
  @Nullable Slice group(int group) {
    return start(group) < 0 ? null : Slices.part(text, start(group), end(group));
  }

  private Matcher linear() {
    if (linear == null) {
      linear = pattern.matcher(text.bytes());
    }
    return linear;
  }
}
