package io.ksqlnode.deploy.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import io.ksqlnode.deploy.Plan;
import io.ksqlnode.deploy.diff.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The forms in which {@code plan} prints. */
public enum PlanFormat {
  TEXT,
  JSON,
  MARKDOWN;

  /** What Markdown or GitHub would take for markup, a mention or a reference. */
  private static final Pattern MARKUP =
      Pattern.compile("[\\\\`*\\[\\]<>|&~!$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])");

  public String render(Plan plan) {
    return switch (this) {
      case TEXT -> text(plan);
      case JSON -> Lines.json(JsonPlan.of(plan));
      case MARKDOWN -> markdown(plan);
    };
  }

  private static String text(Plan plan) {
    Lines lines = new Lines();
    for (Plan.Step step : plan.queries()) {
      lines.add(step.change().query() + ": " + step.change().kind());
      details(step).forEach(detail -> lines.add("  " + detail));
    }
    lines.add("");
    remarks(plan).forEach(lines::add);
    lines.add(summary(plan));
    return lines.toString().stripLeading();
  }

  private static String markdown(Plan plan) {
    Lines lines = new Lines();
    lines.add("### " + escape(summary(plan)));
    Map<Boolean, List<Plan.Step>> byQuiet =
        plan.queries().stream().collect(Collectors.partitioningBy(PlanFormat::isQuiet));
    List<Plan.Step> notable = byQuiet.getOrDefault(false, List.of());
    if (!notable.isEmpty()) {
      List.of("", "| query | change | details |", "| --- | --- | --- |").forEach(lines::add);
    }
    for (Plan.Step step : notable) {
      Change.Kind kind = step.change().kind();
      lines.add(
          "| %s | %s | %s |"
              .formatted(
                  escape(step.change().query()),
                  kind == Change.Kind.BREAKING ? "**" + kind + "**" : kind,
                  details(step).stream().map(PlanFormat::escape).collect(joining("<br>"))));
    }
    lines.add("");
    remarks(plan).forEach(remark -> lines.add("- " + escape(remark)));
    lines.addList(
        "- unchanged: ",
        byQuiet.getOrDefault(true, List.of()).stream()
            .map(s -> escape(s.change().query()))
            .toList());
    return lines.toString();
  }

  private static boolean isQuiet(Plan.Step step) {
    return step.change().kind() == Change.Kind.UNCHANGED && details(step).isEmpty();
  }

  private static List<String> details(Plan.Step step) {
    Change change = step.change();
    List<String> details = new ArrayList<>();
    if (change.kind() == Change.Kind.REBUILD) {
      details.add("revision " + change.deployed() + " → " + change.revision());
    } else if (change.kind() == Change.Kind.REMOVED) {
      details.add("it stops; its state stays until ksql-node prune, and its topic for ever");
    }
    details.addAll(change.reasons());
    Optional.ofNullable(change.fix()).ifPresent(fix -> details.add("fix: " + fix));
    Optional.ofNullable(step.recordsToRead()).ifPresent(n -> details.add("records to read: " + n));
    Optional.ofNullable(step.held())
        .ifPresent(held -> details.addAll(List.of("held: " + held.reason(), "fix: " + held.fix())));
    step.awaited().forEach(topic -> details.add("waits for the topic " + topic));
    step.notes().forEach(note -> details.add("note: " + note));
    step.settings().forEach((key, value) -> details.add("SET " + key + " = " + value));
    if (!step.downstream().isEmpty()) {
      details.add("downstream: " + String.join(", ", step.downstream()));
    }
    return details;
  }

  private static List<String> remarks(Plan plan) {
    List<String> remarks = new ArrayList<>();
    if (!plan.newTopics().isEmpty()) {
      remarks.add("new topics: " + String.join(", ", plan.newTopics()));
    }
    if (plan.newRows() > 0) {
      remarks.add("rows to insert: " + plan.newRows());
    }
    plan.connectors().forEach(connector -> remarks.add(connector.describe()));
    plan.notes().forEach(note -> remarks.add("note: " + note));
    return remarks;
  }

  private static String summary(Plan plan) {
    String counts =
        plan
            .changes()
            .collect(groupingBy(Change::kind, TreeMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .map(kind -> kind.getValue() + " " + kind.getKey())
            .collect(joining(", "));
    return "Plan for " + plan.service() + ": " + (counts.isEmpty() ? "no queries" : counts);
  }

  private static String escape(String text) {
    // A zero-width space keeps a literal from mentioning a person.
    return MARKUP.matcher(text).replaceAll("\\\\$0").replace("@", "@&#8203;");
  }
}
