CREATE TABLE result WITH (KAFKA_TOPIC = 'result', VALUE_FORMAT = 'JSON') AS
  SELECT user_id, TOPK(body_bytes, 3) AS largest, COLLECT_LIST(status) AS statuses FROM clicks GROUP BY user_id;
