-- The first purchases, as they came
SELECT * FROM purchases WHERE id <= 6;

-- The same after cleaning, read back from Avro
SELECT * FROM sales WHERE id <= 6;

-- A customer, with the columns that were inferred from the registry
SELECT * FROM customers WHERE customer_id = 1;

-- Revenue by country
SELECT * FROM revenue;
