INSERT INTO syslog VALUES ('2025-03-01T02:10:04Z web-1 sshd[811]: Invalid user admin from 203.0.113.9 port 50122');
INSERT INTO syslog VALUES ('2025-03-01T02:10:05Z web-1 sshd[811]: Connection closed by invalid user admin 203.0.113.9 port 50122 [preauth]');
INSERT INTO syslog VALUES ('2025-03-01T02:10:09Z web-1 sshd[815]: Invalid user oracle from 203.0.113.9 port 50140');
INSERT INTO syslog VALUES ('2025-03-01T02:15:00Z db-1 CRON[402]: (root) CMD (/usr/local/bin/backup)');
INSERT INTO syslog VALUES ('2025-03-01T02:21:47Z db-1 sshd[433]: Accepted publickey for deploy from 192.0.2.7 port 41990 ssh2');
INSERT INTO syslog VALUES ('2025-03-01T02:30:12Z web-1 sshd[902]: Invalid user admin from 198.51.100.4 port 33810');
INSERT INTO syslog VALUES ('2025-03-01T02:41:30Z db-1 sshd[470]: Invalid user postgres from 2001:db8::17 port 60004');
INSERT INTO syslog VALUES ('2025-03-01T02:44:02Z web-1 shop[77]: Invalid user input in the search form');
INSERT INTO syslog VALUES ('2025-03-01T03:02:19Z web-1 sshd[955]: Invalid user test from 203.0.113.9 port 50311');
