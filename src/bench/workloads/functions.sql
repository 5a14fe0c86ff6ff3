CREATE STREAM texts (user_id STRING KEY, event_id BIGINT, ts BIGINT, page STRING, agent STRING, price DECIMAL(8, 2), location STRING)
  WITH (KAFKA_TOPIC = 'clicks', VALUE_FORMAT = 'JSON');

CREATE STREAM result WITH (KAFKA_TOPIC = 'result', VALUE_FORMAT = 'JSON') AS
  SELECT user_id, event_id, REPLACE(SUBSTRING(page, 2), '/', '.') AS path,
         FORMAT_TIMESTAMP(FROM_UNIXTIME(ts), 'yyyy-MM-dd HH:mm:ss') AS seen,
         REGEXP_EXTRACT('[)] ([A-Za-z]+)/', agent, 1) AS browser,
         CAST(EXTRACTJSONFIELD(location, '$.lat') AS DOUBLE) AS lat,
         CAST(price * 1.19 AS STRING) AS taxed
  FROM texts;
