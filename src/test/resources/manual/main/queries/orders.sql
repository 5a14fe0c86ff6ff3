CREATE STREAM orders (id STRING KEY, amount INT)
  WITH (KAFKA_TOPIC = 'orders', VALUE_FORMAT = 'JSON', PARTITIONS = 1);
CREATE STREAM large AS SELECT id, amount FROM orders WHERE amount > 10;
