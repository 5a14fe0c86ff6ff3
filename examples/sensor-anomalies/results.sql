-- Every reading, with its score
SELECT * FROM scored;

-- Pumps to look at
SELECT * FROM suspect_pumps;
