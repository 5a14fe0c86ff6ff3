package io.ksqlnode.datagen;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.JsonFiles;
import io.ksqlnode.sql.SourceFile;
import io.ksqlnode.sql.Span;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A part of a schema file, which knows its place for the sake of errors. */
record Element(JsonNode json, JsonPointer path, Map<JsonPointer, Span> places) {
  static Element parse(SourceFile file) {
    JsonNode root = JsonFiles.parse(file);
    Map<JsonPointer, Span> places = new HashMap<>(Map.of(JsonPointer.empty(), file.line(1)));
    try (JsonParser parser = JsonFiles.tokens(file)) {
      while (parser.nextToken() != null) {
        int start = (int) parser.currentTokenLocation().getCharOffset();
        int end = Math.min(start + parser.getTextLength() + 2, file.line(file.lineAt(start)).end());
        places.putIfAbsent(parser.getParsingContext().pathAsPointer(), new Span(file, start, end));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Element(root, JsonPointer.empty(), places);
  }

  /** The values of a file that has one on each line. */
  static List<Element> parseEach(SourceFile file) {
    return IntStream.rangeClosed(1, file.lineAt(file.text().length()))
        .mapToObj(file::line)
        .filter(line -> !line.text().isBlank())
        .map(
            line ->
                new Element(
                    JsonFiles.parse(line), JsonPointer.empty(), Map.of(JsonPointer.empty(), line)))
        .toList();
  }

  boolean isMissing() {
    return json.isMissingNode();
  }

  boolean has(String name) {
    return json.has(name);
  }

  Element get(String name) {
    return new Element(json.path(name), path.appendProperty(name), places);
  }

  /** The items of a list that is not empty. */
  List<Element> items() {
    if (!json.isArray() || json.isEmpty()) {
      throw mustBe("a list of one or more items");
    }
    return IntStream.range(0, json.size())
        .mapToObj(i -> new Element(json.get(i), path.appendIndex(i), places))
        .toList();
  }

  String text() {
    if (!json.isTextual()) {
      throw mustBe("a string");
    }
    return json.asText();
  }

  String textOr(String otherwise) {
    return isMissing() ? otherwise : text();
  }

  long whole(long min, long max) {
    boolean isLong = json.canConvertToExactIntegral() && json.canConvertToLong();
    if (!isLong || json.asLong() < min || json.asLong() > max) {
      throw mustBe("a whole number from " + min + " to " + max);
    }
    return json.asLong();
  }

  long wholeOr(long otherwise, long min, long max) {
    return isMissing() ? otherwise : whole(min, max);
  }

  double number() {
    if (!json.isNumber() || !Double.isFinite(json.asDouble())) {
      throw mustBe("a number");
    }
    return json.asDouble();
  }

  double numberOr(double otherwise) {
    return isMissing() ? otherwise : number();
  }

  /** Refuses any other member, since a misspelt option would be ignored in silence. */
  void allowOnly(List<String> names) {
    if (!isMissing() && !json.isObject()) {
      throw mustBe("an object");
    }
    for (String name : (Iterable<String>) json::fieldNames) {
      if (!names.contains(name)) {
        Span place = get(name).span();
        throw Choices.unknown(
            "generator-option", "no such option here: " + name, name, names, place);
      }
    }
  }

  DiagnosticException mustBe(String what) {
    JsonPointer last = path.last();
    String name = last == null || last.mayMatchElement() ? "this" : last.getMatchingProperty();
    return error(name + (isMissing() ? " is missing: it" : "") + " must be " + what);
  }

  DiagnosticException error(String message) {
    return Diagnostic.error("invalid-schema", message, span()).exception();
  }

  /** Where it starts, or if it is missing, where the nearest part around it does. */
  Span span() {
    JsonPointer at = path;
    while (!places.containsKey(at)) {
      at = at.head();
    }
    return places.get(at);
  }
}
