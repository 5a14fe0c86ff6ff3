-- The views also come from users 7 and 8, who are not here.
INSERT INTO users (ROWTIME, user_id, name, city) VALUES (0, 1, 'Ada', 'London');
INSERT INTO users (ROWTIME, user_id, name, city) VALUES (0, 2, 'Bo', 'Oslo');
INSERT INTO users (ROWTIME, user_id, name, city) VALUES (0, 3, 'Chen', 'Taipei');
INSERT INTO users (ROWTIME, user_id, name, city) VALUES (0, 4, 'Dara', 'London');
INSERT INTO users (ROWTIME, user_id, name, city) VALUES (0, 5, 'Emeka', 'Lagos');
INSERT INTO users (ROWTIME, user_id, name, city) VALUES (0, 6, 'Farah', 'Oslo');
