-- Page views come in as JSON. One query picks out the failures, and another keeps totals for each page.

CREATE STREAM page_views (
  user_id VARCHAR,
  page    VARCHAR,
  status  INT,
  bytes   BIGINT
) WITH (KAFKA_TOPIC = 'page_views', VALUE_FORMAT = 'JSON', PARTITIONS = 2);

CREATE STREAM failed_views WITH (KAFKA_TOPIC = 'failed_views') AS
  SELECT user_id, UCASE(page) AS page, status
  FROM page_views
  WHERE status >= 400;

CREATE TABLE page_totals WITH (KAFKA_TOPIC = 'page_totals') AS
  SELECT page, COUNT(*) AS views, SUM(bytes) AS bytes
  FROM page_views
  GROUP BY page;
