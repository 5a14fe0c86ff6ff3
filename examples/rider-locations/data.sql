-- A node writes each of these rows once for its service, however often it is started.
INSERT INTO pings (rider, lat, lon) VALUES ('ada', 52.4751, 13.4019);
INSERT INTO pings (rider, lat, lon) VALUES ('bo', 52.5200, 13.4050);
INSERT INTO pings (rider, lat, lon) VALUES ('chen', 52.5163, 13.3777);
INSERT INTO pings (rider, lat, lon) VALUES ('ada', 52.4990, 13.4180);
INSERT INTO pings (rider, lat, lon) VALUES ('bo', 52.5208, 13.2957);
INSERT INTO pings (rider, lat, lon) VALUES ('ada', 52.5150, 13.4170);
