CREATE STREAM link1 WITH (KAFKA_TOPIC = 'link1', VALUE_FORMAT = 'JSON') AS SELECT user_id, event_id, page, status FROM clicks;
CREATE STREAM link2 WITH (KAFKA_TOPIC = 'link2', VALUE_FORMAT = 'JSON') AS SELECT user_id, event_id, page, status FROM link1;
CREATE STREAM link3 WITH (KAFKA_TOPIC = 'link3', VALUE_FORMAT = 'JSON') AS SELECT user_id, event_id, page, status FROM link2;
CREATE STREAM link4 WITH (KAFKA_TOPIC = 'link4', VALUE_FORMAT = 'JSON') AS SELECT user_id, event_id, page, status FROM link3;
CREATE STREAM result WITH (KAFKA_TOPIC = 'result', VALUE_FORMAT = 'JSON') AS SELECT user_id, event_id, page, status FROM link4 WHERE status >= 400;
