-- Only records move a join's clock, and each partition has its own. With one partition, any later
-- order or shipment closes the windows of all earlier orders.
CREATE STREAM orders (order_id INT KEY, placed_at TIMESTAMP, customer STRING, item STRING)
  WITH (KAFKA_TOPIC = 'shop.orders', VALUE_FORMAT = 'JSON', PARTITIONS = 1, TIMESTAMP = 'placed_at');

CREATE STREAM shipments (order_id INT KEY, shipped_at TIMESTAMP, warehouse STRING)
  WITH (KAFKA_TOPIC = 'shop.shipments', VALUE_FORMAT = 'JSON', PARTITIONS = 1, TIMESTAMP = 'shipped_at');

-- We promise to ship within two days. With a GRACE PERIOD, an order without a shipment is written
-- only once that time is up. Without one, every order would be written at once as not shipped.
CREATE STREAM outcomes WITH (KAFKA_TOPIC = 'shop.outcomes') AS
  SELECT o.order_id AS order_id, customer, item, placed_at, warehouse,
         (s.ROWTIME - o.ROWTIME) / 3600000 AS lead_hours
  FROM orders o LEFT JOIN shipments s WITHIN (0 DAYS, 2 DAYS) GRACE PERIOD 1 HOUR
    ON o.order_id = s.order_id;

CREATE STREAM overdue WITH (KAFKA_TOPIC = 'shop.overdue') AS
  SELECT order_id, customer, item, placed_at
  FROM outcomes
  WHERE lead_hours IS NULL;

CREATE TABLE lead_times WITH (KAFKA_TOPIC = 'shop.lead_times') AS
  SELECT warehouse, COUNT(*) AS shipments, AVG(lead_hours) AS mean_hours, MAX(lead_hours) AS worst_hours
  FROM outcomes
  WHERE lead_hours IS NOT NULL
  GROUP BY warehouse;
