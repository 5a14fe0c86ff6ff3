package io.ksqlnode.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Prints the judge's lines as a table of medians, and draws them. Arguments: LINES CHART. */
public final class Report {
  private static final List<String> ENGINES = List.of("ksql-node", "streams", "flink-heap");
  private static final List<String> COLOURS = List.of("#0b7285", "#868e96", "#ced4da");
  private static final int PER_SECOND = 6;
  private static final int PER_CPU_SECOND = 8;

  private Report() {}

  public static void main(String[] args) throws IOException {
    Map<String, List<String[]>> runs = new LinkedHashMap<>();
    for (String line : Files.readAllLines(Path.of(args[0]))) {
      String[] run = line.split("\t");
      String name = run[2].equals("json") ? run[1] : run[1] + ", " + run[2];
      runs.computeIfAbsent(name, key -> new ArrayList<>()).add(run);
    }
    System.out.println(
        "| workload | " + String.join(" | ", ENGINES) + " | ratio | ratio per CPU second |");
    System.out.println("| --- |" + " ---: |".repeat(ENGINES.size() + 2));
    runs.forEach(
        (name, lines) -> {
          List<String> cells =
              ENGINES.stream()
                  .map(engine -> cell("%,.0f", median(lines, engine, PER_SECOND)))
                  .toList();
          System.out.printf(
              "| %s | %s | %s | %s |%n",
              name,
              String.join(" | ", cells),
              ratio(lines, PER_SECOND),
              ratio(lines, PER_CPU_SECOND));
        });
    Files.writeString(Path.of(args[1]), chart(runs));
  }

  /** In thousands. It is 0 for an engine that did not run, or that was ever wrong. */
  private static double median(List<String[]> lines, String engine, int column) {
    double[] values =
        lines.stream()
            .filter(run -> run[0].equals(engine))
            .mapToDouble(run -> run[column].equals("-") ? 0 : Double.parseDouble(run[column]))
            .sorted()
            .toArray();
    return values.length == 0 || values[0] == 0
        ? 0
        : (values[(values.length - 1) / 2] + values[values.length / 2]) / 2000;
  }

  private static String ratio(List<String[]> lines, int column) {
    double best =
        ENGINES.stream()
            .skip(1)
            .mapToDouble(peer -> median(lines, peer, column))
            .max()
            .orElseThrow();
    return cell("%.1fx", best == 0 ? 0 : median(lines, ENGINES.get(0), column) / best);
  }

  private static String cell(String format, double value) {
    return value == 0 ? "-" : String.format(Locale.ROOT, format, value);
  }

  private static String chart(Map<String, List<String[]>> runs) {
    double most =
        runs.values().stream()
            .flatMapToDouble(
                lines -> ENGINES.stream().mapToDouble(e -> median(lines, e, PER_SECOND)))
            .max()
            .orElseThrow();
    StringBuilder bars = new StringBuilder();
    int y = 36;
    for (var workload : runs.entrySet()) {
      bars.append("<text x='10' y='%d'>%s</text>%n".formatted(y + 25, workload.getKey()));
      for (int i = 0; i < ENGINES.size(); i++, y += 14) {
        double rate = median(workload.getValue(), ENGINES.get(i), PER_SECOND);
        long width = Math.round(440 * rate / most);
        bars.append(
            "<rect x='130' y='%d' width='%d' height='12' fill='%s'/>"
                .formatted(y, width, COLOURS.get(i)));
        bars.append(
            "<text x='%d' y='%d'>%s %s</text>%n"
                .formatted(width + 136, y + 10, cell("%,.0f", rate), ENGINES.get(i)));
      }
      y += 12;
    }
    return """
        <svg xmlns='http://www.w3.org/2000/svg' width='700' height='%d' font-family='sans-serif' font-size='12'>
        <rect width='100%%' height='100%%' fill='white'/>
        <text x='10' y='20' font-weight='bold'>Thousands of records a second, exactly once</text>
        %s</svg>
        """
        .formatted(y, bars);
  }
}
