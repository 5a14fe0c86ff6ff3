CREATE TABLE last_clicks (user_id STRING PRIMARY KEY, event_id BIGINT, page STRING)
  WITH (KAFKA_TOPIC = 'clicks', VALUE_FORMAT = 'JSON');

CREATE TABLE pages (page STRING PRIMARY KEY, name STRING) WITH (KAFKA_TOPIC = 'pages', VALUE_FORMAT = 'JSON');

CREATE TABLE result WITH (KAFKA_TOPIC = 'result', VALUE_FORMAT = 'JSON') AS
  SELECT c.user_id, c.event_id AS event_id, p.name AS name FROM last_clicks c JOIN pages p ON c.page = p.page;
