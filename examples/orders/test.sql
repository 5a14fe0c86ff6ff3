RUN SCRIPT 'queries.sql';

INSERT INTO orders VALUES (1, '2025-03-03T09:00:00', 'Ada', 'kettle');
INSERT INTO orders VALUES (2, '2025-03-03T09:00:00', 'Bo', 'piano');

--@test: lead times are averaged for each warehouse
INSERT INTO shipments VALUES (1, '2025-03-03T15:00:00', 'north');
INSERT INTO shipments VALUES (2, '2025-03-04T09:00:00', 'north');
ASSERT VALUES lead_times (warehouse, shipments, mean_hours, worst_hours) VALUES ('north', 1, 6.0, 6);
ASSERT VALUES lead_times (warehouse, shipments, mean_hours, worst_hours) VALUES ('north', 2, 15.0, 24);

--@test: a shipment at the last moment is in time, and one a second later is not
INSERT INTO shipments VALUES (1, '2025-03-05T09:00:00', 'north');
INSERT INTO shipments VALUES (2, '2025-03-05T09:00:01', 'north');
INSERT INTO orders VALUES (3, '2025-03-05T11:00:00', 'Chen', 'lamp');
ASSERT VALUES outcomes (order_id, lead_hours) VALUES (1, 48);
ASSERT VALUES overdue (order_id, customer) VALUES (2, 'Bo');
