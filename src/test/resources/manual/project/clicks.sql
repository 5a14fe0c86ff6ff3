CREATE STREAM clicks (user_id STRING, page STRING) WITH (KAFKA_TOPIC = 'clicks', VALUE_FORMAT = 'JSON');
CREATE STREAM visits AS
  SELECT userid, page FROM clicks;
