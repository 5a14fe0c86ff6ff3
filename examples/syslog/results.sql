-- The invalid logins among all the lines
SELECT * FROM invalid_logins;

-- Counted per host and hour
SELECT host, FROM_UNIXTIME(WINDOWSTART) AS since, attempts, addresses, usernames FROM attacks;
