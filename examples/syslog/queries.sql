-- Each record is one line of text, as a syslog collector forwards it.
CREATE STREAM syslog (line STRING)
  WITH (KAFKA_TOPIC = 'syslog.lines', VALUE_FORMAT = 'KAFKA', PARTITIONS = 1);

-- The user name is whatever the stranger typed, so it may hold " from ". The pattern is tied to
-- both ends of the line, and takes the last address, which sshd wrote itself.
DEFINE invalid_user = '^(\S+) (\S+) sshd\[\d+\]: Invalid user (.*) from (\S+) port \d+$';

CREATE STREAM invalid_logins WITH (KAFKA_TOPIC = 'syslog.invalid_logins', VALUE_FORMAT = 'JSON', TIMESTAMP = 'logged_at') AS
  SELECT CAST(REGEXP_EXTRACT('${invalid_user}', line, 1) AS TIMESTAMP) AS logged_at,
         REGEXP_EXTRACT('${invalid_user}', line, 2) AS host,
         REGEXP_EXTRACT('${invalid_user}', line, 3) AS username,
         REGEXP_EXTRACT('${invalid_user}', line, 4) AS address
  FROM syslog
  -- LIKE is cheap, and spares most lines the pattern.
  WHERE line LIKE '%Invalid user%' AND REGEXP_EXTRACT('${invalid_user}', line) IS NOT NULL;

CREATE TABLE attacks WITH (KAFKA_TOPIC = 'syslog.attacks') AS
  SELECT host, COUNT(*) AS attempts, COUNT_DISTINCT(address) AS addresses, COLLECT_SET(username) AS usernames
  FROM invalid_logins WINDOW TUMBLING (SIZE 1 HOUR, GRACE PERIOD 10 MINUTES)
  GROUP BY host;
