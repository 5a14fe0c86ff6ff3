package io.ksqlnode.deploy;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import io.ksqlnode.deploy.cluster.TopicReader;
import io.ksqlnode.deploy.diff.Problem;
import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.plan.Query;
import io.ksqlnode.sql.Diagnostic;
import io.ksqlnode.sql.DiagnosticException;
import io.ksqlnode.sql.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.jspecify.annotations.Nullable;

/** Takes over the queries of a stopped ksqlDB service. */
public final class Adoption implements AutoCloseable {
  /** In place of a group: the query starts as a new one. */
  private static final String NO_GROUP = "none";

  private final Site site;
  private final Release release;
  private final Map<String, String> chosen;
  private final KsqlDbGroups groups;
  private final TopicReader reader;

  /**
   * What becomes of one query.
   *
   * @param group the group of ksqlDB's that ran it
   * @param outcome what is done, or why it cannot be
   * @param fix null unless it is refused
   * @param start null if nothing is recorded for it
   */
  public record Match(
      String query,
      @Nullable String group,
      String outcome,
      @Nullable String fix,
      @Nullable Start start) {

    static Match refused(Query query, @Nullable String group, Problem problem) {
      return new Match(query.id(), group, problem.reason(), problem.fix(), null);
    }
  }

  /**
   * @param service ksqlDB's service id
   * @param chosen groups by query id, where matching them by name is ambiguous
   */
  public Adoption(Release release, String service, Map<String, String> chosen, Admin admin) {
    this.release = release;
    this.chosen = chosen;
    site = new Site(release.settings(), admin);
    groups = new KsqlDbGroups(site.groups(), service);
    reader = new TopicReader(release.settings());
  }

  /** Writes nothing. */
  public List<Match> match() {
    return matches(review(site.record()));
  }

  /** Records where each query starts. Throws {@link RefusedException} if any is refused. */
  public void adopt() {
    Map<String, Start> starts = new HashMap<>();
    Function<DeploymentRecord, Review> reviewer =
        record -> {
          Review review = review(record);
          starts.clear();
          for (Match match : matches(review)) {
            if (match.fix() != null) {
              throw new RefusedException(match.query() + ": " + match.outcome());
            }
            Optional.ofNullable(match.start()).ifPresent(start -> starts.put(match.query(), start));
          }
          return review;
        };
    new Rollout(site)
        .apply(
            reviewer.apply(site.record()),
            reviewer,
            (step, review, survey, update) -> {
              String id = step.change().query();
              Start start = starts.get(id);
              if (start != null) {
                update.put(
                    review.wanted(id).afresh(start.course()).on(survey.topics()), start.offsets());
              }
            });
  }

  @Override
  public void close() {
    reader.close();
    site.close();
  }

  private Review review(DeploymentRecord record) {
    if (groups.isEmpty() && record.queries().isEmpty()) {
      throw new RefusedException(
          "no consumer group starts with "
              + groups.prefix()
              + ": name ksqlDB's service id with --from");
    }
    return new Rollout(site).review(release.plan(record), record);
  }

  private List<Match> matches(Review review) {
    Map<String, List<String>> candidates = new LinkedHashMap<>();
    review
        .planned
        .program()
        .queries()
        .forEach(query -> candidates.put(query.id(), candidates(query)));
    for (String id : chosen.keySet()) {
      if (!candidates.containsKey(id)) {
        throw invalid("the files have no query " + id);
      }
    }
    Map<String, Long> claims =
        candidates.values().stream()
            .flatMap(List::stream)
            .collect(groupingBy(g -> g, Collectors.counting()));
    List<Match> matches = new ArrayList<>();
    for (Plan.Step step : review.steps()) {
      List<String> found = candidates.get(step.change().query());
      if (found != null) {
        boolean contested = found.stream().anyMatch(group -> claims.getOrDefault(group, 0L) > 1);
        matches.add(match(step, found, contested, review));
      }
    }
    return matches;
  }

  private List<String> candidates(Query query) {
    String choice = chosen.get(query.id());
    if (choice == null) {
      Set<String> taken =
          chosen.values().stream().flatMap(c -> groups.named(c).stream()).collect(toSet());
      return groups.candidates(query).stream().filter(group -> !taken.contains(group)).toList();
    }
    return choice.equals(NO_GROUP)
        ? List.of()
        : List.of(groups.named(choice).orElseThrow(() -> invalid("ksqlDB has no group " + choice)));
  }

  private Match match(Plan.Step step, List<String> found, boolean contested, Review review) {
    Query query = review.query(step.change().query());
    String group = found.size() == 1 ? found.get(0) : null;
    if (review.record.latest(query.id()).isPresent()) {
      return new Match(query.id(), group, "is deployed already, and stays as it is", null, null);
    }
    Optional<Problem> problem = obstacle(query, step, found, contested);
    if (problem.isPresent()) {
      return Match.refused(query, group, problem.get());
    }
    Takeover takeover = new Takeover(site, groups, reader, review);
    boolean written = review.survey.size(List.of(query.sink().topic().name())) > 0;
    if (query.sink().isTable() && (written || group != null)) {
      return takeover.table(query, group);
    }
    if (group != null) {
      return takeover.stream(query, group);
    }
    if (written && !chosen.containsKey(query.id())) {
      String fix = "name its group with --group %s=GROUP, or accept that with --group %<s=none";
      String reason = "no group matches, and it would write its rows to a topic that has records";
      return Match.refused(query, null, new Problem(reason, fix.formatted(query.id())));
    }
    return new Match(query.id(), null, "starts as a new query", null, null);
  }

  private Optional<Problem> obstacle(
      Query query, Plan.Step step, List<String> found, boolean contested) {
    Optional<String> active =
        Stream.concat(found.stream(), groups.candidates(query).stream())
            .filter(groups::isActive)
            .findFirst();
    String fix = step.change().fix();
    if (active.isPresent()) {
      String stop = "stop every ksqlDB server, and wait until the group is empty";
      return Optional.of(new Problem("the group " + active.get() + " is active", stop));
    } else if (found.size() > 1 || contested) {
      String others = contested ? "another query also matches " : "it matches ";
      String choose = "choose with --group " + query.id() + "=GROUP";
      return Optional.of(new Problem("ambiguous: " + others + String.join(" and ", found), choose));
    } else if (fix != null) {
      return Optional.of(new Problem(String.join("; ", step.change().reasons()), fix));
    }
    return step.awaited().stream()
        .filter(topic -> !found.isEmpty())
        .findFirst()
        .map(topic -> new Problem("the topic " + topic + " does not exist", "check KAFKA_TOPIC"));
  }

  private static DiagnosticException invalid(String message) {
    return Diagnostic.error("invalid-group", message, Span.NONE)
        .withHint("check --group")
        .exception();
  }
}
