-- Three quick payments are allowed.
INSERT INTO authorisations VALUES ('card-1', '2025-03-01T12:00:00', 'bakery', 4.20);
INSERT INTO authorisations VALUES ('card-1', '2025-03-01T12:00:01', 'bakery', 1.10);
INSERT INTO authorisations VALUES ('card-1', '2025-03-01T12:00:03', 'kiosk', 2.50);

-- So are four that are spread out.
INSERT INTO authorisations VALUES ('card-2', '2025-03-01T12:00:00', 'metro', 2.80);
INSERT INTO authorisations VALUES ('card-2', '2025-03-01T12:00:02', 'metro', 2.80);
INSERT INTO authorisations VALUES ('card-2', '2025-03-01T12:00:04', 'metro', 2.80);
INSERT INTO authorisations VALUES ('card-2', '2025-03-01T12:00:06', 'metro', 2.80);

-- A stolen card is tried with small sums, and then used.
INSERT INTO authorisations VALUES ('card-3', '2025-03-01T12:00:08', 'games', 0.99);
INSERT INTO authorisations VALUES ('card-3', '2025-03-01T12:00:09', 'games', 0.99);
INSERT INTO authorisations VALUES ('card-3', '2025-03-01T12:00:11', 'vouchers', 250.00);
INSERT INTO authorisations VALUES ('card-3', '2025-03-01T12:00:12', 'phones', 899.00);

-- One of these four reaches Kafka late. Its own time counts.
INSERT INTO authorisations VALUES ('card-4', '2025-03-01T12:00:20', 'tickets', 80.00);
INSERT INTO authorisations VALUES ('card-4', '2025-03-01T12:00:21', 'tickets', 80.00);
INSERT INTO authorisations VALUES ('card-4', '2025-03-01T12:00:24', 'tickets', 80.00);
INSERT INTO authorisations VALUES ('card-4', '2025-03-01T12:00:50', 'cafe', 3.00);
INSERT INTO authorisations VALUES ('card-4', '2025-03-01T12:00:22', 'tickets', 80.00);
