CREATE TYPE amount AS DECIMAL(10, 2);
CREATE STREAM clicks (id STRING KEY, page STRING, n INT, tags ARRAY<STRING>, at BIGINT)
  WITH (KAFKA_TOPIC = 'clicks', VALUE_FORMAT = 'JSON', PARTITIONS = 2, TIMESTAMP = 'at');
CREATE TABLE pages (page STRING PRIMARY KEY, title STRING)
  WITH (KAFKA_TOPIC = 'pages', VALUE_FORMAT = 'DELIMITED', PARTITIONS = 2, PRELOAD = true);
INSERT INTO pages VALUES ('home', 'Home');
CREATE SINK CONNECTOR archive WITH ('connector.class' = 'Archive', 'password' = 'hunter2');

CREATE STREAM big AS SELECT id, page, n FROM clicks WHERE n > 20;
CREATE TABLE totals AS SELECT page, SUM(n) AS total FROM big GROUP BY page;
CREATE TABLE busy AS SELECT page, total FROM totals WHERE total > 100;
CREATE TABLE hourly WITH (REVISION = 2) AS SELECT id, TOPK(n, 5) AS top FROM clicks WINDOW TUMBLING (SIZE 1 HOUR) GROUP BY id;

SET 'ksql.output.topic.name.prefix' = 'etl.';
SET 'ksql.functions.lookup.password' = 'hunter2';
CREATE STREAM titled AS
  SELECT b.page, CAST(n AS amount) AS n, title FROM big b LEFT JOIN pages p ON b.page = p.page;
UNSET 'ksql.functions.lookup.password';
CREATE STREAM pairs AS
  SELECT a.id, a.n + b.n AS n FROM clicks a JOIN big b WITHIN 5 MINUTES GRACE PERIOD 1 MINUTE ON a.id = b.id;
CREATE STREAM both_kinds AS SELECT id, n FROM big UNION ALL SELECT id, n FROM clicks WHERE n < 0;

SET 'auto.offset.reset' = 'latest';
CREATE STREAM recent AS SELECT id, page FROM clicks;
INSERT INTO pages VALUES ('cart', 'Cart');
