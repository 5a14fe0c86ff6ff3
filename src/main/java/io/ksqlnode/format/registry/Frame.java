package io.ksqlnode.format.registry;

import io.ksqlnode.format.Encoding.Part;
import io.ksqlnode.format.binary.BinaryInput;
import io.ksqlnode.format.binary.LittleEndian;
import io.ksqlnode.type.ByteSink;
import java.util.UUID;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;

/** Splits records into a schema's id and what follows it. It serves one thread. */
public final class Frame {
  private static final String KEY_HEADER = "__key_schema_id";
  private static final String VALUE_HEADER = "__value_schema_id";
  private static final int SERIAL_MAGIC = 0;
  private static final int GUID_MAGIC = 1;

  private final String headerName;
  private final BinaryInput payload = new BinaryInput();
  private final BinaryInput header = new BinaryInput();
  private BinaryInput prefix = payload;
  private SchemaId.Serial lastSerial = new SchemaId.Serial(0);

  public Frame(Part part) {
    headerName = part == Part.KEY ? KEY_HEADER : VALUE_HEADER;
  }

  public static boolean isIdHeader(String name) {
    return name.equals(KEY_HEADER) || name.equals(VALUE_HEADER);
  }

  public static void writeId(int id, ByteSink out) {
    out.writeByte(SERIAL_MAGIC);
    LittleEndian.writeInt(Integer.reverseBytes(id), out);
  }

  /** Starts on a record, and returns its schema's id, or null if it has none. */
  public @Nullable SchemaId open(byte[] bytes, int length, Headers headers) {
    payload.reset(bytes, length);
    Header named = headers.lastHeader(headerName);
    byte[] inHeader = named == null ? null : named.value();
    prefix = inHeader == null ? payload : header.reset(inHeader, inHeader.length);
    int magic = prefix.hasMore() ? prefix.readByte() : -1;
    if (magic == SERIAL_MAGIC && prefix.remaining() >= Integer.BYTES) {
      int number = Integer.reverseBytes(prefix.readFixedInt());
      if (number != lastSerial.number()) {
        lastSerial = new SchemaId.Serial(number);
      }
      return lastSerial;
    }
    if (magic == GUID_MAGIC && prefix.remaining() >= 2 * Long.BYTES) {
      long high = Long.reverseBytes(prefix.readFixedLong());
      return new SchemaId.Guid(new UUID(high, Long.reverseBytes(prefix.readFixedLong())));
    }
    return null;
  }

  /** What follows the id, in the record or in its header. */
  public BinaryInput prefix() {
    return prefix;
  }

  public BinaryInput payload() {
    return payload;
  }
}
