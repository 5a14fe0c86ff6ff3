-- A shop writes purchases as JSON, without keys. Some are tests, and some are refunds.
CREATE STREAM purchases (id BIGINT, customer_id INT, sku STRING, cents INT, card STRING, is_test BOOLEAN)
  WITH (KAFKA_TOPIC = 'etl.purchases', VALUE_FORMAT = 'JSON', PARTITIONS = 2);

-- Another team writes customers as Avro. Their columns come from the registry; only the key is declared.
CREATE TABLE customers (customer_id INT PRIMARY KEY)
  WITH (KAFKA_TOPIC = 'etl.customers', VALUE_FORMAT = 'AVRO', PRELOAD = true);

-- Filter, clean, re-key and turn to Avro. The node registers the sink's schema.
CREATE STREAM sales WITH (KAFKA_TOPIC = 'etl.sales', VALUE_FORMAT = 'AVRO') AS
  SELECT customer_id, id, UCASE(sku) AS sku,
         CAST(cents * 0.01 AS DECIMAL(9, 2)) AS amount,
         MASK_LEFT(card, 12) AS card
  FROM purchases
  WHERE NOT IFNULL(is_test, false) AND cents > 0
  PARTITION BY customer_id;

CREATE TABLE revenue WITH (KAFKA_TOPIC = 'etl.revenue', VALUE_FORMAT = 'AVRO') AS
  SELECT c.country, COUNT(*) AS sales, SUM(s.amount) AS amount
  FROM sales s JOIN customers c ON s.customer_id = c.customer_id
  GROUP BY c.country;
