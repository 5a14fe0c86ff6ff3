CREATE STREAM authorisations (card STRING KEY, tried_at TIMESTAMP, merchant STRING, amount DECIMAL(9, 2))
  WITH (KAFKA_TOPIC = 'cards.authorisations', VALUE_FORMAT = 'JSON', PARTITIONS = 2, TIMESTAMP = 'tried_at');

-- A new window starts every second. Tumbling windows would miss a burst that lies across two of them.
CREATE TABLE possible_fraud WITH (KAFKA_TOPIC = 'cards.possible_fraud') AS
  SELECT card, COUNT(*) AS attempts, SUM(amount) AS amount, COLLECT_SET(merchant) AS merchants
  FROM authorisations WINDOW HOPPING (SIZE 5 SECONDS, ADVANCE BY 1 SECOND, GRACE PERIOD 1 MINUTE)
  GROUP BY card
  HAVING COUNT(*) > 3;
