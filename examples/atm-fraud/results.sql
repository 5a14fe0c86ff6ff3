-- Pairs of withdrawals at different machines within ten minutes
SELECT account, from_atm, to_atm, ROUND(km, 1) AS km, seconds FROM journeys;

-- Those that nobody could have made
SELECT account, holder, email, amount, kmh FROM alerts;
