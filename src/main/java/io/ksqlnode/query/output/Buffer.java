package io.ksqlnode.query.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ksqlnode.type.ByteSink;

/** Gathers lines of UTF-8, so that they are written many at a time. */
final class Buffer {
  private static final int FULL_BYTES = 64 * 1024;

  final ByteSink bytes = new ByteSink();
  private final Output output;

  Buffer(Output output) {
    this.output = output;
  }

  void endLine() {
    bytes.writeByte('\n');
    if (bytes.size() >= FULL_BYTES) {
      flush();
    }
  }

  void flush() {
    String lines = new String(bytes.array(), 0, bytes.size(), UTF_8);
    bytes.reset();
    output.write(lines);
  }
}
