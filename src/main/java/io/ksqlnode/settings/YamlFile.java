package io.ksqlnode.settings;

import static java.util.stream.Collectors.joining;

import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Span;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Reads YAML, nested or with dotted keys. Scalars stay text, so that 007 and no are as written. */
final class YamlFile {
  private static final int MAX_KEYS = 10_000;
  private static final int MAX_KEY_LENGTH = 300;

  private final SettingsText file;
  private final Map<String, Given> entries = new LinkedHashMap<>();
  private int keysSeen;

  private YamlFile(SettingsText file) {
    this.file = file;
  }

  static List<Given> entries(SettingsText file) {
    YamlFile yaml = new YamlFile(file);
    Node root = yaml.compose();
    if (root instanceof MappingNode mapping) {
      yaml.flatten("", mapping);
    } else if (root != null && !root.getTag().equals(Tag.NULL)) {
      throw yaml.error(
          "this file is not a YAML mapping",
          root.getStartMark(),
          "write key: value, or name a properties file *.properties");
    }
    return List.copyOf(yaml.entries.values());
  }

  private @Nullable Node compose() {
    LoaderOptions options = new LoaderOptions();
    options.setMergeOnCompose(true);
    options.setCodePointLimit(Integer.MAX_VALUE);
    try {
      return new Yaml(options).compose(new StringReader(file.text()));
    } catch (MarkedYAMLException e) {
      // An unquoted password that starts with * is taken for an alias, which the problem names.
      String problem = e.getProblem().replaceFirst("(alias|tag|handle).*", "$1");
      throw error("this is not valid YAML", e.getProblemMark(), problem);
    } catch (YAMLException e) {
      throw invalid("this is not valid YAML", file.span(0, 0), String.valueOf(e.getMessage()));
    }
  }

  private void flatten(String prefix, MappingNode mapping) {
    for (NodeTuple tuple : mapping.getValue()) {
      String key = prefix + scalar(tuple.getKeyNode());
      Mark place = tuple.getKeyNode().getStartMark();
      if (++keysSeen > MAX_KEYS || key.length() > MAX_KEY_LENGTH) {
        throw error("these settings are too many or too deep", place, "does an alias loop?");
      }
      Node value = tuple.getValueNode();
      if (value instanceof MappingNode nested) {
        flatten(key + ".", nested);
      } else if (!value.getTag().equals(Tag.NULL)
          && entries.put(key, new Given(key, text(value), span(place))) != null) {
        throw error(key + " is given twice", place, "keep one");
      }
    }
  }

  private String text(Node value) {
    return value instanceof SequenceNode list
        ? list.getValue().stream().map(this::scalar).collect(joining(","))
        : scalar(value);
  }

  private String scalar(Node node) {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue();
    }
    throw error("this must be plain text", node.getStartMark(), "put it in quotes");
  }

  private Span span(Mark mark) {
    return file.span(mark.getLine(), mark.getColumn());
  }

  private DiagnosticException error(String message, Mark mark, String hint) {
    return invalid(message, span(mark), hint);
  }

  private static DiagnosticException invalid(String message, Span span, String hint) {
    return Diagnostic.error("invalid-settings-file", message, span).withHint(hint).exception();
  }
}
