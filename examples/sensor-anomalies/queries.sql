CREATE STREAM readings (pump STRING KEY, load_percent DOUBLE, celsius DOUBLE, vibration DOUBLE)
  WITH (KAFKA_TOPIC = 'pumps.readings', VALUE_FORMAT = 'JSON', PARTITIONS = 2);

-- PUMP_ANOMALY comes from the jar. It gives the distance from a healthy pump, in standard deviations.
CREATE STREAM scored WITH (KAFKA_TOPIC = 'pumps.scored') AS
  SELECT pump, load_percent, celsius, vibration,
         ROUND(PUMP_ANOMALY(load_percent, celsius, vibration), 1) AS score
  FROM readings;

-- If the model fits, about one healthy reading in a thousand scores above 4.
CREATE TABLE suspect_pumps WITH (KAFKA_TOPIC = 'pumps.suspect') AS
  SELECT pump, COUNT(*) AS anomalies, MAX(score) AS worst
  FROM scored
  WHERE score > 4
  GROUP BY pump;
