CREATE STREAM views (user_id INT KEY, viewed_at BIGINT, page STRING, status INT)
  WITH (KAFKA_TOPIC = 'clickstream.views', VALUE_FORMAT = 'JSON', PARTITIONS = 2, TIMESTAMP = 'viewed_at');

-- PRELOAD reads every user before the first view, even if the views are older.
CREATE TABLE users (user_id INT PRIMARY KEY, name STRING, city STRING)
  WITH (KAFKA_TOPIC = 'clickstream.users', VALUE_FORMAT = 'JSON', PARTITIONS = 2, PRELOAD = true);

-- A LEFT JOIN keeps the views of visitors whom we don't know.
CREATE STREAM user_views WITH (KAFKA_TOPIC = 'clickstream.user_views') AS
  SELECT v.user_id AS user_id, IFNULL(u.name, 'guest') AS name, u.city, v.page, v.status,
         TIMESTAMPTOSTRING(v.viewed_at, 'yyyy-MM-dd''T''HH:mm:ssX') AS seen
  FROM views v LEFT JOIN users u ON v.user_id = u.user_id;

-- EMIT FINAL writes each minute once, when a later view has closed it. So the filter is
-- inside the SUM: a WHERE would keep the good views from moving the clock.
CREATE TABLE errors_per_minute WITH (KAFKA_TOPIC = 'clickstream.errors_per_minute') AS
  SELECT page, AS_VALUE(page) AS path,
         TIMESTAMPTOSTRING(WINDOWSTART, 'yyyy-MM-dd''T''HH:mm:ssX') AS seen,
         SUM(CASE WHEN status >= 400 THEN 1 ELSE 0 END) AS errors, COUNT(*) AS views
  FROM views WINDOW TUMBLING (SIZE 1 MINUTE, GRACE PERIOD 5 SECONDS)
  GROUP BY page
  EMIT FINAL;

-- A session ends after 30 seconds without a view.
CREATE TABLE sessions WITH (KAFKA_TOPIC = 'clickstream.sessions') AS
  SELECT user_id, (WINDOWEND - WINDOWSTART) / 1000 AS seconds, COUNT(*) AS views, LATEST_BY_OFFSET(page) AS exit_page
  FROM views WINDOW SESSION (30 SECONDS, GRACE PERIOD 1 MINUTE)
  GROUP BY user_id;

-- A top page has at least 50 good views in a quarter of an hour, from more than one person.
CREATE TABLE top_pages WITH (KAFKA_TOPIC = 'clickstream.top_pages') AS
  SELECT page, COUNT(*) AS views, COUNT_DISTINCT(user_id) AS visitors
  FROM views WINDOW TUMBLING (SIZE 15 MINUTES, GRACE PERIOD 1 MINUTE)
  WHERE status < 400
  GROUP BY page
  HAVING COUNT(*) >= 50 AND COUNT_DISTINCT(user_id) > 1;
