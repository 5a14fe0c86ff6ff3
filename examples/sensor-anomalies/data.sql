-- Healthy: cool when idle, and hot under load.
INSERT INTO readings VALUES ('pump-1', 25.0, 42.0, 1.5);
INSERT INTO readings VALUES ('pump-1', 90.0, 76.0, 3.8);
-- Each value is ordinary by itself, but this pump is far too hot for its load.
INSERT INTO readings VALUES ('pump-2', 30.0, 46.0, 1.8);
INSERT INTO readings VALUES ('pump-2', 30.0, 62.0, 1.8);
INSERT INTO readings VALUES ('pump-2', 28.0, 70.0, 1.7);
-- A worn bearing shakes.
INSERT INTO readings VALUES ('pump-3', 50.0, 55.0, 3.9);
