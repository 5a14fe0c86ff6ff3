RUN SCRIPT '../queries/orders.sql';

--@test: only large orders are picked out
INSERT INTO orders VALUES ('a', 'kim', 99);
INSERT INTO orders VALUES ('b', 'kim', 100);
ASSERT VALUES large_orders (id, amount) VALUES ('b', 100);

--@test: a customer's orders add up
INSERT INTO orders VALUES ('a', 'kim', 5);
INSERT INTO orders VALUES ('b', 'kim', 7);
ASSERT VALUES spending (customer, total) VALUES ('kim', 5);
ASSERT VALUES spending (customer, total) VALUES ('kim', 12);
