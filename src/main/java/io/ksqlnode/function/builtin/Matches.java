package io.ksqlnode.function.builtin;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.ksqlnode.type.Slice;
import io.ksqlnode.type.Text;
import org.jspecify.annotations.Nullable;

/** The matches of a pattern in a text, one after another. Offsets count bytes. */
final class Matches {
  private final Pattern pattern;
  private final @Nullable Pattern withNext;
  private final Text text;
  private java.util.regex.@Nullable Matcher quick;
  private @Nullable Matcher linear;
  private @Nullable Matcher groups;
  private byte @Nullable [] bytes;
  private int next;

  /**
   * Matches by {@code quick} for as long as it lasts: see {@link QuickSearch}.
   *
   * @param withNext the pattern and one more character, if it has groups and tests for an end
   */
  Matches(
      Pattern pattern,
      @Nullable Pattern withNext,
      java.util.regex.@Nullable Matcher quick,
      Text text) {
    this.pattern = pattern;
    this.withNext = withNext;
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
    groups = null;
    return linear().find(offset);
  }

  int start(int group) {
    return quick != null ? quick.start(group) : linear(group).start(group);
  }

  int end(int group) {
    return quick != null ? quick.end(group) : linear(group).end(group);
  }

  /** Null if the group took no part in the match. */
  @Nullable Slice group(int group) {
    return start(group) < 0 ? null : Slices.part(text, start(group), end(group));
  }

  /**
   * RE2/J finds groups by matching again in a text cut one byte after the match, where {@code $} or
   * {@code \b} may then hold. A match that must take one more character cannot end at that cut.
   */
  private Matcher linear(int group) {
    Matcher whole = linear();
    if (group == 0 || withNext == null || whole.end() == text.length()) {
      return whole;
    }
    if (groups == null) {
      groups = withNext.matcher(bytes());
      groups.find(whole.start());
    }
    return groups;
  }

  private byte[] bytes() {
    if (bytes == null) {
      bytes = text.bytes();
    }
    return bytes;
  }

  private Matcher linear() {
    if (linear == null) {
      linear = pattern.matcher(bytes());
    }
    return linear;
  }
}
