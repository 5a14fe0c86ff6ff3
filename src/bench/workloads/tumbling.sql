CREATE TABLE result WITH (KAFKA_TOPIC = 'result', VALUE_FORMAT = 'JSON') AS
  SELECT page, COUNT(*) AS n, SUM(body_bytes) AS total
  FROM clicks WINDOW TUMBLING (SIZE 1 MINUTE) GROUP BY page;
