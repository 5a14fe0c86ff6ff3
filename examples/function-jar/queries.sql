CREATE STREAM products (shop STRING KEY, title STRING)
  WITH (KAFKA_TOPIC = 'products', VALUE_FORMAT = 'JSON', PARTITIONS = 1);

CREATE STREAM pages AS SELECT shop, SLUG(title) AS path FROM products;

CREATE STREAM search_terms AS SELECT shop, WORDS(title) AS term FROM products;

CREATE TABLE longest_titles AS SELECT shop, LONGEST(title) AS title FROM products GROUP BY shop;
