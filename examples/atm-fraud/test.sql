RUN SCRIPT 'queries.sql';

INSERT INTO account_changes (account, op, after) VALUES ('A', 'c', STRUCT(holder := 'Ada', email := 'old@example.com'));
INSERT INTO withdrawals VALUES ('A', 1, '2025-03-01T10:00:00', 50, STRUCT(name := 'home', lat := 50.0, lon := 0.0));

--@test: a degree of latitude in ten minutes is too fast, and the alert has the newest address
INSERT INTO account_changes (account, op, after) VALUES ('A', 'u', STRUCT(holder := 'Ada', email := 'ada@example.com'));
INSERT INTO withdrawals VALUES ('A', 2, '2025-03-01T10:10:00', 400, STRUCT(name := 'far', lat := 51.0, lon := 0.0));
ASSERT VALUES alerts (account, email, from_atm, to_atm, amount, km, seconds, kmh)
  VALUES ('A', 'ada@example.com', 'home', 'far', 450, 111, 600, 667);

--@test: a short walk raises no alarm, and neither does a withdrawal more than ten minutes ago
INSERT INTO withdrawals VALUES ('A', 2, '2025-03-01T10:05:00', 10, STRUCT(name := 'near', lat := 50.001, lon := 0.0));
INSERT INTO withdrawals VALUES ('A', 3, '2025-03-01T10:10:01', 10, STRUCT(name := 'far', lat := 51.0, lon := 0.0));
ASSERT VALUES alerts (from_atm, to_atm, seconds) VALUES ('near', 'far', 301);

--@test: two at the same instant raise the alarm, even on a closed account
INSERT INTO account_changes (account, op) VALUES ('A', 'd');
INSERT INTO withdrawals VALUES ('A', 2, '2025-03-01T10:00:00', 400, STRUCT(name := 'far', lat := 51.0, lon := 0.0));
ASSERT VALUES alerts (account, holder, from_atm, seconds) VALUES ('A', NULL, 'home', 1);
