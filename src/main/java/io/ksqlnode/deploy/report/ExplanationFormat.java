package io.ksqlnode.deploy.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.ksqlnode.deploy.report.Explanation.Application;
import io.ksqlnode.deploy.report.Explanation.Operator;
import io.ksqlnode.deploy.report.Explanation.Relation;
import io.ksqlnode.plan.node.PlanNode;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The forms in which {@code explain} prints. */
public enum ExplanationFormat {
  TEXT,
  JSON,
  MERMAID;

  public String render(Explanation explanation) {
    return switch (this) {
      case TEXT -> text(explanation);
      case JSON -> Lines.json(explanation);
      case MERMAID -> mermaid(explanation);
    };
  }

  /** The operators of a SELECT that is no persistent query. */
  public static String text(PlanNode root) {
    Lines lines = new Lines();
    operators("", Operator.of(root), lines);
    return lines.toString();
  }

  private static String text(Explanation explanation) {
    Lines lines = new Lines();
    for (Relation source : explanation.sources()) {
      relation("", source, lines);
      lines.add("");
    }
    for (Application query : explanation.queries()) {
      lines.add("query " + query.id() + (query.paused() ? " (paused)" : ""));
      lines.add("  revision " + query.revision() + ", application " + query.applicationId());
      lines.addList("  reads: ", query.sourceTopics());
      relation("  writes: ", query.sink(), lines);
      lines.add("  operators:");
      operators("    ", query.operators(), lines);
      lines.addList("  stores: ", query.stores());
      query.internalTopics().forEach(topic -> lines.add("  internal topic: " + topic));
      lines.add("");
    }
    return lines.toString();
  }

  private static void relation(String lead, Relation relation, Lines lines) {
    lines.add(
        "%s%s %s, topic %s, key %s%s, value %s"
            .formatted(
                lead,
                relation.kind(),
                relation.name(),
                relation.topic(),
                relation.keyFormat(),
                relation.window() == null ? "" : " in " + relation.window() + " windows",
                relation.valueFormat()));
    String indent = lead.isEmpty() ? "  " : "    ";
    for (Explanation.Column column : relation.columns()) {
      String part =
          column.part().equals("value") ? "" : " " + column.part().toUpperCase(Locale.ROOT);
      lines.add(indent + column.name() + " " + column.type() + part);
    }
  }

  private static void operators(String indent, Operator operator, Lines lines) {
    lines.add(indent + operator.description());
    operator.inputs().forEach(input -> operators(indent + "  ", input, lines));
  }

  private static String mermaid(Explanation explanation) {
    Lines lines = new Lines();
    lines.add("flowchart LR");
    Map<String, String> topics = new HashMap<>();
    UnaryOperator<String> node =
        topic -> {
          if (topics.putIfAbsent(topic, "t" + topics.size()) == null) {
            lines.add("  " + topics.get(topic) + "[(" + label(topic) + ")]");
          }
          return requireNonNull(topics.get(topic));
        };
    for (int i = 0; i < explanation.queries().size(); i++) {
      Application query = explanation.queries().get(i);
      lines.add("  q" + i + "[" + label(query.id()) + "]");
      for (String source : query.sourceTopics()) {
        lines.add("  " + node.apply(source) + " --> q" + i);
      }
      lines.add("  q" + i + " --> " + node.apply(query.sink().topic()));
    }
    return lines.toString();
  }

  /** Mermaid reads markup even between quotes, so all but plain characters become entities. */
  private static String label(String text) {
    return text.codePoints()
        .mapToObj(
            c ->
                Character.isLetterOrDigit(c) || "_-. ".indexOf(c) >= 0
                    ? Character.toString(c)
                    : "#" + c + ";")
        .collect(joining("", "\"", "\""));
  }
}
