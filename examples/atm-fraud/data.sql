INSERT INTO account_changes (ROWTIME, account, op, after) VALUES (1, 'A-1', 'c', STRUCT(holder := 'Ada', email := 'old@example.com'));
INSERT INTO account_changes (ROWTIME, account, op, after) VALUES (2, 'A-2', 'c', STRUCT(holder := 'Bo', email := 'bo@example.com'));
INSERT INTO account_changes (ROWTIME, account, op, after) VALUES (3, 'A-3', 'c', STRUCT(holder := 'Chen', email := 'chen@example.com'));
INSERT INTO account_changes (ROWTIME, account, op, after) VALUES (4, 'A-1', 'u', STRUCT(holder := 'Ada', email := 'ada@example.com'));

-- Leeds, and six minutes later London.
INSERT INTO withdrawals VALUES ('A-1', 1, '2025-03-01T10:00:00', 50, STRUCT(name := 'Leeds station', lat := 53.795, lon := -1.548));
-- Two machines, a short walk apart.
INSERT INTO withdrawals VALUES ('A-2', 2, '2025-03-01T10:01:00', 20, STRUCT(name := 'York minster', lat := 53.962, lon := -1.082));
INSERT INTO withdrawals VALUES ('A-3', 3, '2025-03-01T10:02:00', 80, STRUCT(name := 'York minster', lat := 53.962, lon := -1.082));
INSERT INTO withdrawals VALUES ('A-1', 4, '2025-03-01T10:06:00', 400, STRUCT(name := 'London Euston', lat := 51.528, lon := -0.134));
INSERT INTO withdrawals VALUES ('A-2', 5, '2025-03-01T10:10:00', 30, STRUCT(name := 'York station', lat := 53.958, lon := -1.093));
-- Far apart, but after a ride on the train.
INSERT INTO withdrawals VALUES ('A-3', 6, '2025-03-01T12:30:00', 60, STRUCT(name := 'London Euston', lat := 51.528, lon := -0.134));
