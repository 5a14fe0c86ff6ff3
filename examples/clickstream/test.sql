RUN SCRIPT 'queries.sql';

--@test: a view gets its user, and a stranger's is kept
INSERT INTO users (user_id, name, city) VALUES (1, 'Ada', 'London');
INSERT INTO views (user_id, viewed_at, page, status) VALUES (1, 1000, '/', 200);
INSERT INTO views (user_id, viewed_at, page, status) VALUES (9, 2000, '/', 200);
ASSERT VALUES user_views (user_id, name, city, seen) VALUES (1, 'Ada', 'London', '1970-01-01T00:00:01Z');
ASSERT VALUES user_views (user_id, name, city) VALUES (9, 'guest', NULL);

--@test: a minute's errors are written once, with those that came within the grace
INSERT INTO views (user_id, viewed_at, page, status) VALUES (1, 1000, '/', 500);
INSERT INTO views (user_id, viewed_at, page, status) VALUES (1, 2000, '/', 200);
INSERT INTO views (user_id, viewed_at, page, status) VALUES (1, 61000, '/', 200);
INSERT INTO views (user_id, viewed_at, page, status) VALUES (1, 59000, '/', 404);
INSERT INTO views (user_id, viewed_at, page, status) VALUES (1, 65000, '/', 200);
ASSERT VALUES errors_per_minute (page, WINDOWSTART, errors, views) VALUES ('/', 0, 2, 3);

--@test: a pause of more than 30 seconds starts a new session
INSERT INTO views (user_id, viewed_at, page, status) VALUES (1, 0, '/', 200);
INSERT INTO views (user_id, viewed_at, page, status) VALUES (1, 30000, '/cart', 200);
INSERT INTO views (user_id, viewed_at, page, status) VALUES (1, 60001, '/help', 200);
ASSERT VALUES sessions (user_id, seconds, views) VALUES (1, 0, 1);
ASSERT NULL VALUES sessions (user_id) KEY (1);
ASSERT VALUES sessions (user_id, seconds, views, exit_page) VALUES (1, 30, 2, '/cart');
ASSERT VALUES sessions (user_id, seconds, views, exit_page) VALUES (1, 0, 1, '/help');
