CREATE TYPE place AS STRUCT<name STRING, lat DOUBLE, lon DOUBLE>;

CREATE STREAM withdrawals (account STRING KEY, id INT, taken_at TIMESTAMP, amount INT, atm place)
  WITH (KAFKA_TOPIC = 'atm.withdrawals', VALUE_FORMAT = 'JSON', PARTITIONS = 2, TIMESTAMP = 'taken_at');

-- Change events from the bank's database, in Debezium's envelope: op is c, u, r or d, and `after` is the row.
CREATE TABLE account_changes (account STRING PRIMARY KEY, op STRING, after STRUCT<holder STRING, email STRING>)
  WITH (KAFKA_TOPIC = 'atm.bank.accounts', VALUE_FORMAT = 'JSON', PARTITIONS = 2);

-- A table's row that stops passing the filter is deleted.
CREATE TABLE accounts WITH (KAFKA_TOPIC = 'atm.accounts') AS
  SELECT account, after->holder AS holder, after->email AS email
  FROM account_changes
  WHERE op <> 'd';

-- Each withdrawal meets those of the next ten minutes. Two at the same instant are paired once, by their ids.
CREATE STREAM journeys WITH (KAFKA_TOPIC = 'atm.journeys') AS
  SELECT a.account AS account, a.atm->name AS from_atm, b.atm->name AS to_atm, a.amount + b.amount AS amount,
         GEO_DISTANCE(a.atm->lat, a.atm->lon, b.atm->lat, b.atm->lon, 'KM') AS km,
         GREATEST((b.ROWTIME - a.ROWTIME) / 1000, CAST(1 AS BIGINT)) AS seconds
  FROM withdrawals a JOIN withdrawals b WITHIN (0 MINUTES, 10 MINUTES) GRACE PERIOD 1 MINUTE
    ON a.account = b.account
  WHERE a.atm->name <> b.atm->name AND (a.ROWTIME < b.ROWTIME OR a.id < b.id);

-- Nobody gets from one machine to the next at more than 150 km/h. An unknown account raises the alarm too.
CREATE STREAM alerts WITH (KAFKA_TOPIC = 'atm.alerts') AS
  SELECT j.account AS account, holder, email, from_atm, to_atm, amount,
         ROUND(km) AS km, seconds, ROUND(km * 3600 / seconds) AS kmh
  FROM journeys j LEFT JOIN accounts c ON j.account = c.account
  WHERE km * 3600 / seconds > 150;
