CREATE STREAM result WITH (KAFKA_TOPIC = 'result', VALUE_FORMAT = 'JSON') AS
  SELECT c.user_id, c.event_id AS event_id, c.page AS page, u.name AS name, u.country AS country
  FROM clicks c LEFT JOIN users u ON c.user_id = u.user_id
  WHERE u.level = 'Platinum';
