CREATE STREAM clicks (
  user_id STRING KEY, event_id BIGINT, ts BIGINT, page STRING, action STRING, status INT,
  body_bytes BIGINT, price DOUBLE, region STRING, ip STRING, agent STRING, referrer STRING,
  location STRUCT<lat DOUBLE, lon DOUBLE>
) WITH (KAFKA_TOPIC = 'clicks', VALUE_FORMAT = '${format}', TIMESTAMP = 'ts');

CREATE TABLE users (user_id STRING PRIMARY KEY, name STRING, level STRING, country STRING)
  WITH (KAFKA_TOPIC = 'users', VALUE_FORMAT = 'JSON');
