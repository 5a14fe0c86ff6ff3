package io.ksqlnode.function.builtin;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.ksqlnode.function.FunctionException;
import io.ksqlnode.type.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The way to a value within a JSON document, such as {@code $.items[0]["unit price"]}. */
public final class JsonPath {
  private static final Pattern STEP =
      Pattern.compile("\\.?\\[\"([^\"]*)\"]|\\.?\\['([^']*)']|\\.?\\[([^]]+)]|\\.([^.\\[]+)");

  private final List<Step> steps;

  /** A member's name, which in an array is an index; -1 if it is not a number. */
  private record Step(String name, int index) {}

  private JsonPath(List<Step> steps) {
    this.steps = steps;
  }

  public static JsonPath parse(String path) {
    List<Step> steps = new ArrayList<>();
    Matcher matcher = STEP.matcher(path);
    int at = path.startsWith("$") ? 1 : -1;
    while (at > 0 && matcher.region(at, path.length()).lookingAt()) {
      String name =
          IntStream.rangeClosed(1, matcher.groupCount())
              .mapToObj(matcher::group)
              .filter(Objects::nonNull)
              .findFirst()
              .orElseThrow();
      steps.add(new Step(name, name.matches("\\d{1,9}") ? Integer.parseInt(name) : -1));
      at = matcher.end();
    }
    if (at != path.length()) {
      throw new FunctionException("the JSON path is not of the form $.name[0][\"other name\"]");
    }
    return new JsonPath(steps);
  }

  /** Reads the whole value at the parser, so that a fault anywhere in it is seen. */
  @Nullable Text find(JsonParser parser) throws IOException {
    return find(parser, 0);
  }

  private @Nullable Text find(JsonParser parser, int depth) throws IOException {
    JsonToken start = parser.currentToken();
    if (depth == steps.size()) {
      return start == JsonToken.VALUE_STRING ? Text.of(parser.getText()) : JsonText.copy(parser);
    }
    Step step = steps.get(depth);
    Text found = null;
    for (int index = 0; start.isStructStart() && !parser.nextValue().isStructEnd(); index++) {
      if (start == JsonToken.START_ARRAY
          ? index == step.index
          : step.name.equals(parser.currentName())) {
        found = find(parser, depth + 1);
      } else {
        parser.skipChildren();
      }
    }
    return found;
  }
}
