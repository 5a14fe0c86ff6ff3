package io.ksqlnode.streams.flow;

import io.ksqlnode.type.Blob;
import io.ksqlnode.type.ByteSink;
import io.ksqlnode.type.ByteSource;

/** The stored form of values that are already bytes. */
public final class BlobForm implements Cache.Form<Blob> {
  private static final int OBJECT_BYTES = 40;

  @Override
  public Blob read(ByteSource in) {
    return Version.check(in).readBlob();
  }

  @Override
  public void write(Blob value, ByteSink out) {
    Version.write(out).writeSized(value);
  }

  @Override
  public int weigh(Blob value) {
    return OBJECT_BYTES + value.length();
  }
}
