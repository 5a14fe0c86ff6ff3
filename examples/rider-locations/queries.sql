-- The point to measure from: Alexanderplatz in Berlin. --define depot_lat=… chooses another.
DEFINE depot_lat = '52.5219';
DEFINE depot_lon = '13.4132';

CREATE STREAM pings (rider STRING KEY, lat DOUBLE, lon DOUBLE)
  WITH (KAFKA_TOPIC = 'riders.pings', VALUE_FORMAT = 'JSON', PARTITIONS = 2);

CREATE TABLE positions WITH (KAFKA_TOPIC = 'riders.positions') AS
  SELECT rider, LATEST_BY_OFFSET(lat) AS lat, LATEST_BY_OFFSET(lon) AS lon, COUNT(*) AS pings
  FROM pings
  GROUP BY rider;

-- A filter on a table: a rider who leaves the circle is deleted from it.
CREATE TABLE nearby WITH (KAFKA_TOPIC = 'riders.nearby') AS
  SELECT rider, ROUND(GEO_DISTANCE(lat, lon, ${depot_lat}, ${depot_lon}), 1) AS km
  FROM positions
  WHERE GEO_DISTANCE(lat, lon, ${depot_lat}, ${depot_lon}) <= 3;
