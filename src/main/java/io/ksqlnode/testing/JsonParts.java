package io.ksqlnode.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.ksqlnode.format.Codec;
import io.ksqlnode.format.Encoding;
import io.ksqlnode.format.Formats;
import io.ksqlnode.format.json.JsonTrees;
import io.ksqlnode.sql.JsonFiles;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.type.Row;
import io.ksqlnode.type.SqlType;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.jspecify.annotations.Nullable;

/**
 * Turns a key or a value, which a test writes as JSON, into a topic's bytes and back. Text formats
 * bypass the production readers and writers, so that a fault in both cannot cancel out.
 */
record JsonParts(Formats formats, CaseSchemas schemas) {
  byte @Nullable [] encode(Encoding encoding, JsonNode part) {
    if (part.isNull() || part.isMissingNode()) {
      return null;
    } else if (isText(encoding)) {
      return Json.plain(part).getBytes(UTF_8);
    } else if (encoding.format().equals("JSON")) {
      return part.toString().getBytes(UTF_8);
    } else if (schemas.handles(encoding)) {
      return schemas.encode(encoding, part);
    }
    return formats.codec(encoding).writer(0).write(Row.of(JsonTrees.toValue(type(encoding), part)));
  }

  JsonNode decode(Encoding encoding, byte @Nullable [] bytes) {
    if (bytes == null) {
      return NullNode.getInstance();
    } else if (isText(encoding)) {
      return new TextNode(new String(bytes, UTF_8));
    } else if (encoding.format().equals("JSON")) {
      return JsonFiles.parse(new SourceFile(encoding.topic(), new String(bytes, UTF_8)));
    } else if (schemas.handles(encoding)) {
      return schemas.decode(encoding, bytes);
    }
    return JsonTrees.toTree(
        type(encoding), read(formats, encoding, bytes, new RecordHeaders()).get(0));
  }

  /** All the columns of a part, as a query would read them. */
  static Row read(Formats formats, Encoding encoding, byte @Nullable [] bytes, Headers headers) {
    Row row = new Row(encoding.fields().size());
    row.setNull(0, row.width());
    if (bytes != null) {
      Codec codec = formats.codec(encoding);
      codec.prefetch(bytes, headers);
      codec.reader(encoding.fields(), 0).read(bytes, bytes.length, headers, row);
    }
    return row;
  }

  /** The type of the whole part. */
  static SqlType type(Encoding encoding) {
    if (isText(encoding)) {
      return SqlType.STRING;
    }
    return encoding.wrapped() || encoding.fields().size() > 1
        ? new SqlType.StructType(encoding.fields())
        : encoding.fields().get(0).type();
  }

  private static boolean isText(Encoding encoding) {
    return encoding.fields().isEmpty() || encoding.format().equals("DELIMITED");
  }
}
