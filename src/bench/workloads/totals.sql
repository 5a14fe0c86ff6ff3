CREATE TABLE result WITH (KAFKA_TOPIC = 'result', VALUE_FORMAT = 'JSON') AS
  SELECT user_id, COUNT(*) AS n, SUM(body_bytes) AS total, MAX(price) AS top, LATEST_BY_OFFSET(page) AS last_page
  FROM clicks GROUP BY user_id;
