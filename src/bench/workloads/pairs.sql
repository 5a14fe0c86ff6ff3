CREATE STREAM purchases WITH (KAFKA_TOPIC = 'purchases', VALUE_FORMAT = 'JSON') AS
  SELECT user_id, event_id, price FROM clicks WHERE action = 'buy';

CREATE STREAM result WITH (KAFKA_TOPIC = 'result', VALUE_FORMAT = 'JSON') AS
  SELECT c.user_id, c.event_id AS click_id, p.event_id AS purchase_id, p.price AS price
  FROM clicks c JOIN purchases p WITHIN (0 SECONDS, 10 SECONDS) GRACE PERIOD 1 HOUR ON c.user_id = p.user_id
  WHERE c.event_id <> p.event_id;
