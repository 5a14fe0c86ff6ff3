package io.ksqlnode.sql;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;

/** Reads a user's JSON file, keeping every digit. Comments are allowed. */
public final class JsonFiles {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enable(
              DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS,
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .build();

  private JsonFiles() {}

  /** The file's one value. A mistake is thrown as a diagnostic, with its place. */
  public static JsonNode parse(SourceFile file) {
    return parse(file.whole());
  }

  /** The one value in a part of a file. */
  public static JsonNode parse(Span part) {
    try {
      return MAPPER.readTree(part.text());
    } catch (JacksonException malformed) {
      JsonLocation location = malformed.getLocation();
      long offset = location == null ? 0 : Math.max(0, location.getCharOffset());
      int at = (int) Math.min(part.start() + offset, part.end());
      // What follows is advice for programmers who use Jackson.
      String reason =
          malformed
              .getOriginalMessage()
              .replaceFirst(
                  "(?s)( \\((start marker|for \\w+ starting|bound as)|, from `|: enable `).*", "");
      throw Diagnostic.error("invalid-json", reason, new Span(part.file(), at, at)).exception();
    }
  }

  /** The file's tokens, which know their places. */
  public static JsonParser tokens(SourceFile file) throws IOException {
    return MAPPER.createParser(file.text());
  }
}
