package io.ksqlnode.proof;

import static io.ksqlnode.local.TestKafka.bytes;
import static java.util.stream.Collectors.groupingBy;

import io.ksqlnode.local.TestKafka;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.kafka.clients.producer.ProducerRecord;

/**
 * The chaos workload: it writes orders, payments and buyers, and works out in plain Java what each
 * sink must hold. No answer depends on when a node reads a record.
 */
final class Shop {
  static final int PARTITIONS = 3;
  static final int TICK_MILLIS = 500;
  static final String TOTALS = "TOTALS";
  static final List<String> SOURCES = List.of("orders", "payments", "buyers");
  static final List<String> SINKS = List.of("LARGE", TOTALS, "CLOSED", "RATED", "SETTLED");
  static final String SQL =
      """
      CREATE STREAM orders (buyer STRING KEY, id INT, item INT, price INT)
        WITH (KAFKA_TOPIC = 'orders', VALUE_FORMAT = 'DELIMITED');
      CREATE STREAM payments (id INT, amount INT)
        WITH (KAFKA_TOPIC = 'payments', VALUE_FORMAT = 'DELIMITED');
      CREATE TABLE buyers (name STRING PRIMARY KEY, level INT)
        WITH (KAFKA_TOPIC = 'buyers', VALUE_FORMAT = 'DELIMITED');

      CREATE STREAM large AS SELECT buyer, id, price FROM orders WHERE price >= 50;
      CREATE TABLE totals AS
        SELECT item, AS_VALUE(item) AS i, WINDOWSTART AS w, COUNT(*) AS n, SUM(price) AS total
        FROM orders WINDOW TUMBLING (SIZE 2 SECONDS, GRACE PERIOD 2 SECONDS) GROUP BY item;
      CREATE TABLE closed AS
        SELECT item, AS_VALUE(item) AS i, WINDOWSTART AS w, COUNT(*) AS n, SUM(price) AS total
        FROM orders WINDOW TUMBLING (SIZE 20 SECONDS, GRACE PERIOD 2 SECONDS) GROUP BY item EMIT FINAL;
      CREATE STREAM rated AS
        SELECT o.buyer, id, level FROM orders o LEFT JOIN buyers b ON o.buyer = b.name;
      CREATE STREAM settled AS
        SELECT o.id AS k, AS_VALUE(o.id) AS id, amount
        FROM orders o LEFT JOIN payments p WITHIN 10 SECONDS GRACE PERIOD 1 HOUR ON o.id = p.id;
      """;

  private static final long START = 1_700_000_000_000L;
  private static final long DAY = 86_400_000;
  private static final int FIRST_BUYERS = 300;
  private static final int ORDERS_PER_TICK = 30;
  private static final int ITEMS = 12;

  /** A payment follows its order by 5 s, so that the join's state must outlive faults. */
  private static final int PAYMENT_DELAY = 10 * ORDERS_PER_TICK;

  private final TestKafka kafka;
  private final Random random;
  private final List<Order> orders = new ArrayList<>();
  private int buyers;
  private int payable;
  private long now = START;
  private long closedBefore;

  private record Order(int id, int buyer, int item, int price, long time) {
    boolean getsPaid() {
      return price % 4 != 0;
    }
  }

  Shop(TestKafka kafka, long seed) {
    this.kafka = kafka;
    random = new Random(seed);
    SOURCES.forEach(topic -> kafka.createTopic(topic, PARTITIONS));
    List<ProducerRecord<byte[], byte[]>> records = new ArrayList<>();
    while (buyers < FIRST_BUYERS) {
      records.add(newBuyer());
    }
    kafka.send(records);
  }

  /** Moves event time on by a tick, and returns once the broker has that tick's records. */
  synchronized void tick() {
    now += TICK_MILLIS;
    List<ProducerRecord<byte[], byte[]>> records = new ArrayList<>(List.of(newBuyer()));
    for (int i = 0; i < ORDERS_PER_TICK; i++) {
      records.add(newOrder(random.nextInt(FIRST_BUYERS)));
    }
    for (; payable < orders.size() - PAYMENT_DELAY; payable++) {
      Order order = orders.get(payable);
      if (order.getsPaid()) {
        records.add(record("payments", "p" + payable, order.id() + "," + order.price()));
      }
    }
    kafka.send(records);
  }

  /** A day later every buyer orders, which closes all windows and reads every row of the table. */
  synchronized void closeWindows() {
    now += DAY;
    closedBefore = now;
    List<ProducerRecord<byte[], byte[]>> records = new ArrayList<>();
    for (int buyer = 0; buyer < buyers; buyer++) {
      records.add(newOrder(buyer));
    }
    kafka.send(records);
  }

  /** The rows that each sink must come to hold. After {@link #closeWindows} these are all. */
  synchronized Map<String, List<String>> answers() {
    Predicate<Order> paid = order -> order.id() < payable && order.getsPaid();
    Predicate<Order> closed = order -> order.time() < closedBefore;
    Map<String, List<String>> answers = new TreeMap<>();
    answers.put("LARGE", rows(order -> order.price() >= 50, o -> o.id() + "," + o.price()));
    answers.put(
        TOTALS, windows(2_000, order -> closedBefore > 0 || order.time() / 2_000 < now / 2_000));
    answers.put("CLOSED", windows(20_000, closed));
    answers.put("RATED", rows(order -> true, o -> o.id() + "," + levelOf(o.buyer())));
    answers.put(
        "SETTLED", rows(paid.or(closed), o -> o.id() + "," + (paid.test(o) ? o.price() : "")));
    return answers;
  }

  private List<String> rows(Predicate<Order> wanted, Function<Order, String> row) {
    return orders.stream().filter(wanted).map(row).toList();
  }

  private List<String> windows(long size, Predicate<Order> wanted) {
    List<String> rows = new ArrayList<>();
    orders.stream()
        .filter(wanted)
        .collect(groupingBy(order -> order.item() + "," + order.time() / size * size))
        .forEach(
            (window, group) ->
                rows.add(
                    window
                        + ","
                        + group.size()
                        + ","
                        + group.stream().mapToInt(Order::price).sum()));
    return rows;
  }

  private static int levelOf(int buyer) {
    return buyer * 7 + 1;
  }

  private ProducerRecord<byte[], byte[]> newBuyer() {
    int buyer = buyers++;
    return record("buyers", "b" + buyer, Integer.toString(levelOf(buyer)));
  }

  private ProducerRecord<byte[], byte[]> newOrder(int buyer) {
    Order order = new Order(orders.size(), buyer, random.nextInt(ITEMS), random.nextInt(100), now);
    orders.add(order);
    return record("orders", "b" + buyer, order.id() + "," + order.item() + "," + order.price());
  }

  private ProducerRecord<byte[], byte[]> record(String topic, String key, String value) {
    return new ProducerRecord<>(topic, null, now, bytes(key), bytes(value));
  }
}
