RUN SCRIPT '../../queries/etl.sql';

--@test: only failed views are kept, with the page in capitals
INSERT INTO page_views (user_id, page, status, bytes) VALUES ('ada', '/cart', 399, 10);
INSERT INTO page_views (user_id, page, status, bytes) VALUES ('bo', '/help', 400, 20);
ASSERT VALUES failed_views (user_id, page, status) VALUES ('bo', '/HELP', 400);

--@test: each page has its own totals
INSERT INTO page_views (user_id, page, status, bytes) VALUES ('ada', '/cart', 200, 10);
INSERT INTO page_views (user_id, page, status, bytes) VALUES ('bo', '/help', 404, 20);
INSERT INTO page_views (user_id, page, status, bytes) VALUES ('bo', '/cart', 200, 5);
ASSERT VALUES page_totals (page, views, bytes) VALUES ('/cart', 1, 10);
ASSERT VALUES page_totals (page, views, bytes) VALUES ('/help', 1, 20);
ASSERT VALUES page_totals (page, views, bytes) VALUES ('/cart', 2, 15);
