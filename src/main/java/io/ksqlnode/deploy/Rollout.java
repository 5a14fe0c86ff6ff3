package io.ksqlnode.deploy;

import io.ksqlnode.deploy.cluster.Lock;
import io.ksqlnode.deploy.cluster.TopicState;
import io.ksqlnode.deploy.connect.Connectors;
import io.ksqlnode.deploy.connect.Reconciler;
import io.ksqlnode.deploy.diff.Change.Kind;
import io.ksqlnode.deploy.record.Course;
import io.ksqlnode.deploy.record.DeploymentRecord;
import io.ksqlnode.deploy.record.RecordTopic;
import io.ksqlnode.deploy.record.Revision;
import io.ksqlnode.plan.Query;
import io.ksqlnode.plan.Source;
import io.ksqlnode.streams.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.TopicConfig;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes a cluster agree with a program: topics first, and all else in one transaction. */
final class Rollout {
  private static final Logger LOG = LoggerFactory.getLogger(Rollout.class);

  private final Site site;

  /**
   * What was done.
   *
   * @param survey has the topics that were created
   */
  record Outcome(Review review, Survey survey) {}

  /** Says what to write for a query, once the topics have been created. */
  interface Writer {
    void write(Plan.Step step, Review review, Survey survey, Update update);
  }

  Rollout(Site site) {
    this.site = site;
  }

  /** Deploys a release whole, or refuses it and touches nothing. */
  Outcome deploy(Release release) throws InterruptedException {
    Function<DeploymentRecord, Review> reviewer =
        record -> accepted(review(release.plan(record), record));
    Review review = reviewer.apply(site.record());
    Connectors connectors = review.planned.connectors();
    connectors.check();
    if (new Preconditions(site, review.planned, review)
        .await(new Reconciler(connectors)::startSources)) {
      review = reviewer.apply(site.record());
    }
    Sinks.prepare(review.planned);
    return apply(review, reviewer, Rollout::write);
  }

  /**
   * Tries again for some queries of a deployed program, and leaves the others as they are recorded.
   */
  Outcome retry(Planned planned, Set<String> ids) {
    Function<DeploymentRecord, Review> reviewer = record -> review(planned, record);
    return apply(
        reviewer.apply(site.record()),
        reviewer,
        (step, review, survey, update) -> {
          String id = step.change().query();
          if (ids.contains(id) && step.change().kind() != Kind.BREAKING) {
            review
                .continued(review.query(id))
                .ifPresentOrElse(
                    old -> resume(old, step, review, survey, update),
                    () -> write(step, review, survey, update));
          }
        });
  }

  Review review(Planned planned, DeploymentRecord record) {
    return new Review(planned, record, Survey.of(site, planned, record));
  }

  /** Takes the lock if there is anything to write, and reviews again if the record has moved. */
  Outcome apply(Review first, Function<DeploymentRecord, Review> reviewer, Writer writer) {
    List<Row> rows = rows(first);
    if (first.newTopics.all().isEmpty() && update(first, first.survey, rows, writer).isEmpty()) {
      return new Outcome(first, first.survey);
    }
    site.groups().wakeCoordinator(Names.prefix(site.service()) + "deploy");
    AtomicBoolean tried = new AtomicBoolean();
    return Lock.holding(
        site.settings(),
        lock -> {
          DeploymentRecord record = site.record();
          // Offsets that are moved without a word in the record may have been moved meanwhile.
          boolean current =
              !tried.getAndSet(true) && record.equals(first.record) && record.queries().isEmpty();
          Review review = current ? first : reviewer.apply(record);
          List<Row> unwritten = current ? rows : rows(review);
          Survey survey = createTopics(review);
          update(review, survey, unwritten, writer).commit(lock);
          return new Outcome(review, survey);
        });
  }

  private Review accepted(Review review) {
    List<Plan.Step> breaking = review.plan().breaking();
    if (!breaking.isEmpty()) {
      throw new RefusedException(breaking);
    }
    review
        .survey
        .topic(RecordTopic.name(site.service()))
        .filter(topic -> !topic.cleanupPolicy().equals(TopicConfig.CLEANUP_POLICY_COMPACT))
        .ifPresent(
            topic -> {
              throw new IllegalStateException(
                  "retention would drop the deployment record: give "
                      + topic.name()
                      + " cleanup.policy=compact");
            });
    return review;
  }

  private Survey createTopics(Review review) {
    Collection<NewTopic> wanted = review.newTopics.all();
    Map<String, TopicState> created = site.topics().create(wanted);
    if (created.size() < wanted.size()) {
      throw new NotYetException("another node is creating the same topics");
    }
    if (!created.isEmpty()) {
      LOG.info(
          "Created {}",
          created.size() > 10
              ? created.size() + " topics"
              : "the topics " + String.join(", ", new TreeSet<>(created.keySet())));
    }
    return review.survey.with(created);
  }

  private record Row(String marker, ProducerRecord<byte[], byte[]> record) {}

  /** Encoded before anything is created, so that a row that cannot be written stops the deploy. */
  private List<Row> rows(Review review) {
    long now = System.currentTimeMillis();
    int maxBytes = Lock.maxRequestBytes(site.settings());
    List<Row> rows = new ArrayList<>();
    Rows.unwritten(review.planned.program(), review.record, review.survey)
        .forEach(
            (marker, row) -> {
              Source.Topic topic = row.target().topic();
              TopicState state =
                  review
                      .survey
                      .topic(topic.name())
                      .orElse(new TopicState(topic.name(), "", 1, 1, topic.configs()));
              rows.add(
                  new Row(marker, Rows.encode(row, review.planned, state.facts(maxBytes), now)));
            });
    return rows;
  }

  private Update update(Review review, Survey survey, List<Row> rows, Writer writer) {
    Update update = new Update(site, review.record);
    review.steps().forEach(step -> writer.write(step, review, survey, update));
    for (Row row : rows) {
      survey.topic(row.record().topic()).ifPresent(t -> update.put(row.marker(), t, row.record()));
    }
    return update;
  }

  private static void write(Plan.Step step, Review review, Survey survey, Update update) {
    String id = step.change().query();
    if (step.change().kind() == Kind.REMOVED) {
      update.put(review.record.latest(id).orElseThrow().with(Revision.Standing.REMOVED), Map.of());
      return;
    }
    Query query = review.query(id);
    Revision wanted = review.wanted(id);
    Optional<Revision> old = review.continued(query);
    if (old.isPresent()) {
      resume(old.get().editedTo(wanted), step, review, survey, update);
    } else if (step.awaited().isEmpty() && step.change().kind() == Kind.REBUILD) {
      update.put(wanted.afresh(Course.at(Course.Phase.WAITING)).on(survey.topics()), Map.of());
    } else if (step.awaited().isEmpty()) {
      Start start = Start.fresh(query, survey);
      Map<TopicPartition, Long> offsets = new HashMap<>(start.offsets());
      offsets.keySet().removeAll(review.committed(wanted).offsets().keySet());
      update.put(wanted.afresh(start.course()).on(survey.topics()), offsets);
    }
  }

  private static void resume(
      Revision revision, Plan.Step step, Review review, Survey survey, Update update) {
    if (revision.course().hasStarted() && step.held() == null && step.awaited().isEmpty()) {
      update.put(revision.on(survey.topics()), review.position(revision, survey).moves());
    } else {
      update.put(revision, Map.of());
    }
  }
}
