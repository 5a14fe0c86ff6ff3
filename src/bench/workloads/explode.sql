CREATE STREAM result WITH (KAFKA_TOPIC = 'result', VALUE_FORMAT = 'JSON') AS
  SELECT user_id, event_id, EXPLODE(SPLIT(ip, '.')) AS octet FROM clicks;
