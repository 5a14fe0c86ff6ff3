CREATE STREAM result WITH (KAFKA_TOPIC = 'result', VALUE_FORMAT = 'JSON') AS
  SELECT user_id, event_id, UCASE(action) AS verb, region + ':' + page AS place, price * 1.2 AS gross,
         CASE WHEN status < 400 THEN 'ok' ELSE 'error' END AS outcome,
         GEO_DISTANCE(location->lat, location->lon, 51.5, -0.12, 'KM') AS km
  FROM clicks;
