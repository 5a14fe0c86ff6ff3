package io.ksqlnode.function.operator;

import io.ksqlnode.type.Text;

/** One LIKE in one thread. It compiles its pattern again only when that changes. */
public final class LikeMatcher {
  private final int escape;
  private Text source = Text.EMPTY;
  private LikePattern compiled;

  /** The escape is a code point, or {@link LikePattern#NO_ESCAPE}. */
  public LikeMatcher(int escape) {
    this.escape = escape;
    this.compiled = new LikePattern(source, escape);
  }

  public boolean matches(Text text, Text pattern) {
    if (!pattern.equals(source)) {
      compiled = new LikePattern(pattern, escape);
      source = pattern.detached();
    }
    return compiled.matches(text);
  }
}
