INSERT INTO orders VALUES (1, '2025-03-03T09:00:00', 'Ada', 'kettle');
INSERT INTO orders VALUES (2, '2025-03-03T10:00:00', 'Bo', 'piano');
INSERT INTO shipments VALUES (1, '2025-03-03T15:00:00', 'north');
INSERT INTO orders VALUES (3, '2025-03-03T16:00:00', 'Chen', 'lamp');
INSERT INTO orders VALUES (4, '2025-03-04T08:00:00', 'Dara', 'rug');
INSERT INTO shipments VALUES (3, '2025-03-04T13:00:00', 'north');
INSERT INTO shipments VALUES (4, '2025-03-06T07:00:00', 'south');
-- Order 2 is overdue by now. Order 5 still has time, so it is in no result yet.
INSERT INTO orders VALUES (5, '2025-03-06T12:00:00', 'Emeka', 'clock');
