package io.ksqlnode.deploy;

import static java.util.stream.Collectors.toSet;

import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.deploy.record.RecordTopic;
import io.ksqlnode.format.registry.SchemaId;
import io.ksqlnode.format.registry.SchemaRegistry;
import io.ksqlnode.plan.Program;
import io.ksqlnode.sql.tree.Printer;
import io.ksqlnode.sql.tree.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The ASSERT statements of a program, which must hold before anything is created. */
final class Preconditions {
  private static final Logger LOG = LoggerFactory.getLogger(Preconditions.class);
  private static final Duration PAUSE = Duration.ofMillis(250);

  private final Site site;
  private final Planned planned;
  private final Review review;

  Preconditions(Site site, Planned planned, Review review) {
    this.site = site;
    this.planned = planned;
    this.review = review;
  }

  /** Those that do not hold now, each with its place. */
  List<String> unmet() {
    return failing().map(Preconditions::describe).toList();
  }

  /**
   * Waits for each for as long as its TIMEOUT.
   *
   * @param help is run before each pause
   * @return whether it had to wait
   */
  boolean await(Runnable help) throws InterruptedException {
    Instant start = Instant.now();
    boolean waited = false;
    for (List<Statement> failing = failing().toList();
        !failing.isEmpty();
        failing = failing().toList()) {
      for (Statement assertion : failing) {
        if (!Instant.now().isBefore(start.plus(timeout(assertion)))) {
          throw new IllegalStateException("a precondition does not hold: " + describe(assertion));
        }
        if (!waited) {
          LOG.info("Waiting for {}", describe(assertion));
        }
      }
      waited = true;
      help.run();
      Thread.sleep(PAUSE.toMillis());
    }
    return waited;
  }

  private Stream<Statement> failing() {
    Program program = planned.program();
    Map<String, TopicState> topics =
        site.topics()
            .describe(
                program.topicAssertions().stream()
                    .map(Statement.AssertTopic::topic)
                    .collect(toSet()));
    return Stream.concat(
        program.topicAssertions().stream().filter(each -> !holds(each, topics.get(each.topic()))),
        program.schemaAssertions().stream().filter(each -> !holds(each)));
  }

  /** What the files themselves create counts as there, and does not fail a later start. */
  private boolean holds(Statement.AssertTopic assertion, @Nullable TopicState topic) {
    String name = assertion.topic();
    if (!assertion.exists()) {
      return topic == null
          || (isDeployed() && new NewTopics(planned, Map.of()).partitions(name).isPresent())
          || isSink(name);
    }
    if (topic != null) {
      return has(assertion, "PARTITIONS", topic.partitionCount())
          && has(assertion, "REPLICAS", topic.replicas());
    }
    return review
        .newTopics
        .partitions(name)
        .filter(n -> has(assertion, "PARTITIONS", n))
        .isPresent();
  }

  private boolean holds(Statement.AssertSchema assertion) {
    SchemaRegistry registry = planned.release().registry();
    String subject = assertion.subject();
    Integer id = assertion.id();
    boolean found =
        (subject == null || registry.latest(subject).isPresent())
            && (id == null || registry.schema(SchemaId.of(id)).isPresent());
    boolean own = subject != null && isSink(subject.replaceFirst("-(key|value)$", ""));
    return found == assertion.exists() || (found && own);
  }

  private boolean isDeployed() {
    return review.survey.topic(RecordTopic.name(site.service())).isPresent();
  }

  private boolean isSink(String topic) {
    return review.record.revisions().anyMatch(revision -> revision.sinkTopic().equals(topic));
  }

  private static boolean has(Statement.AssertTopic assertion, String property, int actual) {
    return assertion.properties().stream()
        .filter(each -> each.name().text().equals(property))
        .allMatch(
            each -> Printer.print(each.value()).replace("'", "").equals(Integer.toString(actual)));
  }

  private static Duration timeout(Statement assertion) {
    Duration given =
        assertion instanceof Statement.AssertTopic topic
            ? topic.timeout()
            : ((Statement.AssertSchema) assertion).timeout();
    return Objects.requireNonNullElse(given, Duration.ZERO);
  }

  private static String describe(Statement assertion) {
    return assertion.span().text().replaceAll("\\s+", " ") + " (" + assertion.span() + ")";
  }
}
