-- The same in the SQL of KSQL 5.x, over the same topics.
SET 'ksql.dialect' = 'classic';

-- Every source has the key ROWKEY, which is a string and is not declared.
CREATE TABLE old_movies (title VARCHAR, released INT)
  WITH (KAFKA_TOPIC = 'movies.titles', VALUE_FORMAT = 'JSON', PRELOAD = true);

CREATE STREAM old_ratings (stars DOUBLE)
  WITH (KAFKA_TOPIC = 'movies.ratings', VALUE_FORMAT = 'JSON');

-- What is grouped by becomes ROWKEY, and every selected column is in the value.
CREATE TABLE old_averages WITH (KAFKA_TOPIC = 'movies.old_averages') AS
  SELECT m.title AS title, SUM(r.stars) / COUNT(*) AS stars, COUNT(*) AS votes
  FROM old_ratings r JOIN old_movies m ON r.ROWKEY = m.ROWKEY
  GROUP BY m.title;
