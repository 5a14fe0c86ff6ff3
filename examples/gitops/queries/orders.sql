-- An environment's values file can override this.
DEFINE large_amount = '100';

CREATE STREAM orders (id VARCHAR KEY, customer VARCHAR, amount INT)
  WITH (KAFKA_TOPIC = 'orders', VALUE_FORMAT = 'JSON', PARTITIONS = 4);

CREATE STREAM large_orders WITH (KAFKA_TOPIC = 'large_orders') AS
  SELECT id, customer, amount FROM orders WHERE amount >= ${large_amount};

CREATE TABLE spending WITH (KAFKA_TOPIC = 'spending') AS
  SELECT customer, SUM(amount) AS total FROM orders GROUP BY customer;
