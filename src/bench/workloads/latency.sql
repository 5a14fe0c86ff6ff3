CREATE STREAM passed WITH (KAFKA_TOPIC = 'passed') AS SELECT user_id, event_id, page FROM clicks WHERE status > 0;
CREATE TABLE counted WITH (KAFKA_TOPIC = 'counted') AS SELECT page, COUNT(*) AS n FROM clicks GROUP BY page;
