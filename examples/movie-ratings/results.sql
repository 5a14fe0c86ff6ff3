-- Running averages, from the modern query
SELECT * FROM averages;

-- The same, from the classic one
SELECT * FROM old_averages;
