-- Failed views, as they arrive
SELECT * FROM failed_views EMIT CHANGES LIMIT 10;

-- The totals of one page, as they change
SELECT * FROM page_totals WHERE page = '/cart' EMIT CHANGES LIMIT 10;

-- The totals of every page, as they stand
SELECT * FROM page_totals;
