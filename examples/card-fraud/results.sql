-- Cards with more than three authorisations in five seconds
SELECT card, FROM_UNIXTIME(WINDOWSTART) AS since, attempts, amount, merchants FROM possible_fraud;
