package io.ksqlnode.sql;

/** The characters of a file from {@code start} up to, but not including, {@code end}. */
public record Span(SourceFile file, int start, int end) {
  /** For what stands in no file, such as a flag. */
  public static final Span NONE = new Span(new SourceFile("", ""), 0, 0);

  /** From the start of this span to the end of a later one. */
  public Span to(Span last) {
    return new Span(file, start, Math.max(end, last.end));
  }

  public int line() {
    return file.lineAt(start);
  }

  public int column() {
    return file.text().codePointCount(file.line(line()).start, start) + 1;
  }

  /** The text as the user wrote it. */
  public String text() {
    return file.text().substring(start, end);
  }

  /** {@code file:line:column}. */
  @Override
  public String toString() {
    return file.name() + ":" + line() + ":" + column();
  }
}
