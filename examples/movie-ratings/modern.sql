CREATE TABLE movies (movie_id STRING PRIMARY KEY, title STRING, released INT)
  WITH (KAFKA_TOPIC = 'movies.titles', VALUE_FORMAT = 'JSON', PARTITIONS = 2, PRELOAD = true);

CREATE STREAM ratings (movie_id STRING KEY, stars DOUBLE)
  WITH (KAFKA_TOPIC = 'movies.ratings', VALUE_FORMAT = 'JSON', PARTITIONS = 2);

-- The key is a column like any other, and is not repeated in the value.
CREATE TABLE averages WITH (KAFKA_TOPIC = 'movies.averages') AS
  SELECT r.movie_id AS movie_id, LATEST_BY_OFFSET(m.title) AS title, AVG(r.stars) AS stars, COUNT(*) AS votes
  FROM ratings r JOIN movies m ON r.movie_id = m.movie_id
  GROUP BY r.movie_id;
