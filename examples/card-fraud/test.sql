RUN SCRIPT 'queries.sql';

--@test: the fourth attempt raises the alarm, even across a multiple of five seconds
INSERT INTO authorisations VALUES ('a', '1970-01-01T00:00:08', 'x', 1.00);
INSERT INTO authorisations VALUES ('a', '1970-01-01T00:00:09', 'x', 1.00);
INSERT INTO authorisations VALUES ('a', '1970-01-01T00:00:11', 'y', 1.00);
INSERT INTO authorisations VALUES ('a', '1970-01-01T00:00:12', 'y', 1.50);
ASSERT VALUES possible_fraud (card, WINDOWSTART, attempts, amount, merchants) VALUES ('a', 8000, 4, 4.50, ARRAY['x', 'y']);

--@test: a window's end is not in it, and a late attempt still counts
INSERT INTO authorisations VALUES ('a', '1970-01-01T00:00:10', 'x', 1.00);
INSERT INTO authorisations VALUES ('a', '1970-01-01T00:00:10', 'x', 1.00);
INSERT INTO authorisations VALUES ('a', '1970-01-01T00:00:14', 'x', 1.00);
INSERT INTO authorisations VALUES ('a', '1970-01-01T00:00:15', 'x', 100.00);
INSERT INTO authorisations VALUES ('a', '1970-01-01T00:00:10', 'x', 5.00);
ASSERT VALUES possible_fraud (card, WINDOWSTART, attempts, amount) VALUES ('a', 10000, 4, 8.00);
