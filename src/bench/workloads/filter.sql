CREATE STREAM result WITH (KAFKA_TOPIC = 'result', VALUE_FORMAT = 'JSON') AS
  SELECT user_id, event_id, page, status FROM clicks WHERE status >= 400;
