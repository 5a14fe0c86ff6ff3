RUN SCRIPT 'queries.sql';

--@test: only sshd's invalid users are picked out, at the time in the line
INSERT INTO syslog VALUES ('1970-01-01T00:00:01Z web shop[7]: Invalid user input from 192.0.2.1 port 1');
INSERT INTO syslog VALUES ('1970-01-01T00:00:02Z web sshd[8]: Accepted publickey for ada from 192.0.2.1 port 1 ssh2');
INSERT INTO syslog VALUES ('1970-01-01T00:00:03Z web sshd[9]: Invalid user pi from 192.0.2.2 port 22');
ASSERT VALUES invalid_logins (ROWTIME, host, username, address) VALUES (3000, 'web', 'pi', '192.0.2.2');

--@test: a user name cannot put the blame on another address
INSERT INTO syslog VALUES ('1970-01-01T00:00:01Z web sshd[9]: Invalid user x from 192.0.2.1 port 1 from 192.0.2.2 port 22');
ASSERT VALUES invalid_logins (address) VALUES ('192.0.2.2');

--@test: each host is counted by itself
INSERT INTO syslog VALUES ('1970-01-01T00:00:01Z web sshd[1]: Invalid user pi from 192.0.2.2 port 22');
INSERT INTO syslog VALUES ('1970-01-01T00:00:02Z db sshd[1]: Invalid user pi from 192.0.2.2 port 22');
INSERT INTO syslog VALUES ('1970-01-01T00:00:03Z web sshd[1]: Invalid user git from 192.0.2.2 port 22');
ASSERT VALUES attacks (host, attempts) VALUES ('web', 1);
ASSERT VALUES attacks (host, attempts) VALUES ('db', 1);
ASSERT VALUES attacks (host, attempts, addresses, usernames) VALUES ('web', 2, 1, ARRAY['pi', 'git']);
