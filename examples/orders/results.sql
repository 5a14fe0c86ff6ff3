-- Orders whose outcome is known
SELECT order_id, item, warehouse, lead_hours FROM outcomes;

-- Orders that have not shipped within two days
SELECT * FROM overdue;

-- Lead times
SELECT * FROM lead_times;
