-- Every form of a SQL test.
CREATE STREAM orders (id STRING KEY, amount DECIMAL(6, 2), placed DATE, tags ARRAY<STRING>)
  WITH (KAFKA_TOPIC = 'orders', VALUE_FORMAT = 'JSON');

--@test: a row comes out with its time
CREATE STREAM large AS SELECT * FROM orders WHERE amount > 100;
INSERT INTO orders (id, amount) VALUES ('a', 5);
INSERT INTO orders (ROWTIME, id, amount, placed, tags) VALUES (7, 'b', 250, '2024-02-29', ARRAY['x']);
ASSERT VALUES large (ROWTIME, id, amount, placed, tags) VALUES (7, 'b', 250.00, '2024-02-29', ARRAY['x']);
INSERT INTO orders VALUES ('c', 101.5, NULL, NULL);
ASSERT VALUES large VALUES ('c', 101.5, NULL, NULL);

--@test: a declaration is checked
CREATE STREAM amounts AS SELECT id, amount FROM orders;
ASSERT STREAM amounts (id STRING KEY, amount DECIMAL(6, 2))
  WITH (KAFKA_TOPIC = 'AMOUNTS', KEY_FORMAT = 'KAFKA', VALUE_FORMAT = 'json');

--@test: a row that leaves a table is a tombstone
CREATE TABLE stock (item STRING PRIMARY KEY, units INT) WITH (KAFKA_TOPIC = 'stock', FORMAT = 'JSON');
CREATE TABLE available AS SELECT * FROM stock WHERE units > 0;
INSERT INTO stock VALUES ('nail', 3);
INSERT INTO stock VALUES ('nail', 0);
ASSERT VALUES available (item, units) VALUES ('nail', 3);
ASSERT NULL VALUES available (item) KEY ('nail');

--@test: a window's bounds are columns
CREATE TABLE counts AS SELECT id, COUNT(*) AS n FROM orders WINDOW TUMBLING (SIZE 1 SECOND) GROUP BY id;
INSERT INTO orders (ROWTIME, id, amount) VALUES (1500, 'a', 1);
ASSERT VALUES counts (id, WINDOWSTART, WINDOWEND, n) VALUES ('a', 1000, 2000, 1);

--@test: an unknown column is refused
--@expected.error: any text
--@expected.message: any text
CREATE STREAM wrong AS SELECT id, price FROM orders;

--@test: a replaced query goes on from where it was
CREATE STREAM kept AS SELECT id, amount FROM orders;
INSERT INTO orders (id, amount) VALUES ('a', 1);
ASSERT VALUES kept (id) VALUES ('a');
CREATE OR REPLACE STREAM kept AS SELECT id, amount FROM orders WHERE id <> 'b';
INSERT INTO orders (id, amount) VALUES ('b', 1);
INSERT INTO orders (id, amount) VALUES ('c', 1);
ASSERT VALUES kept (id) VALUES ('c');

--@test: a paused query keeps its state, and catches up
CREATE TABLE counts AS SELECT id, COUNT(*) AS n FROM orders GROUP BY id;
INSERT INTO orders (id, amount) VALUES ('a', 1);
PAUSE CTAS_COUNTS;
INSERT INTO orders (id, amount) VALUES ('a', 1);
RESUME CTAS_COUNTS;
ASSERT VALUES counts (n) VALUES (1);
ASSERT VALUES counts (n) VALUES (2);

--@test: a query that has run cannot be given other state
--@expected.error:
CREATE TABLE counts AS SELECT id, COUNT(*) AS n FROM orders GROUP BY id;
INSERT INTO orders (id, amount) VALUES ('a', 1);
CREATE OR REPLACE TABLE counts AS SELECT id, MAX(ROWTIME) AS n FROM orders GROUP BY id;
