package io.ksqlnode.sql;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A named text that spans point into. Two are equal only if they are the same object. */
public final class SourceFile {
  private final String name;
  private final String text;
  private final int[] lineStarts;

  /** A byte order mark is dropped, and every kind of line end becomes a line feed. */
  public SourceFile(String name, String saved) {
    String body = saved.startsWith("\uFEFF") ? saved.substring(1) : saved;
    String lines = body.replace("\r\n", "\n").replace('\r', '\n');
    this.name = name;
    this.text = lines;
    this.lineStarts =
        IntStream.rangeClosed(0, lines.length())
            .filter(offset -> offset == 0 || lines.charAt(offset - 1) == '\n')
            .toArray();
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  public Span whole() {
    return new Span(this, 0, text.length());
  }

  /** The line that holds an offset, counted from 1. */
  public int lineAt(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** A whole line, without its line end. */
  public Span line(int line) {
    int end = line < lineStarts.length ? lineStarts[line] - 1 : text.length();
    return new Span(this, lineStarts[line - 1], end);
  }

  @Override
  public String toString() {
    return name;
  }
}
