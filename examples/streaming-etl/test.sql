RUN SCRIPT 'queries.sql';

--@test: tests and refunds are left out, and the rest is cleaned and keyed by customer
INSERT INTO purchases (id, customer_id, sku, cents, is_test) VALUES (1, 7, 'mug-1', 500, true);
INSERT INTO purchases (id, customer_id, sku, cents, is_test) VALUES (2, 7, 'mug-1', -500, false);
INSERT INTO purchases (id, customer_id, sku, cents, card) VALUES (3, 7, 'pen-2', 1999, '0000111122223333');
ASSERT VALUES sales (customer_id, id, sku, amount, card) VALUES (7, 3, 'PEN-2', 19.99, 'nnnnnnnnnnnn3333');

--@test: the customers' columns are those of their schema
ASSERT TABLE customers (customer_id INT PRIMARY KEY, number INT, country STRING, newsletter BOOLEAN, joined BIGINT)
  WITH (KAFKA_TOPIC = 'etl.customers');

--@test: revenue adds up by country
INSERT INTO customers (customer_id, number, country, newsletter, joined) VALUES (7, 7, 'FR', false, 0);
INSERT INTO purchases (id, customer_id, cents) VALUES (1, 7, 1999);
INSERT INTO purchases (id, customer_id, cents) VALUES (2, 7, 1);
ASSERT VALUES revenue (country, sales, amount) VALUES ('FR', 1, 19.99);
ASSERT VALUES revenue (country, sales, amount) VALUES ('FR', 2, 20.00);
