--@test: titles become paths, search terms and a record
RUN SCRIPT 'queries.sql';

INSERT INTO products (shop, title) VALUES ('north', 'Green Tea!');
INSERT INTO products (shop, title) VALUES ('north', 'Jam');

ASSERT VALUES pages (shop, path) VALUES ('north', 'green-tea');
ASSERT VALUES pages (shop, path) VALUES ('north', 'jam');

ASSERT VALUES search_terms (term) VALUES ('Green');
ASSERT VALUES search_terms (term) VALUES ('Tea');
ASSERT VALUES search_terms (term) VALUES ('Jam');

ASSERT VALUES longest_titles (shop, title) VALUES ('north', 'Green Tea!');
ASSERT VALUES longest_titles (shop, title) VALUES ('north', 'Green Tea!');
