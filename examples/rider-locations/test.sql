RUN SCRIPT 'queries.sql';

INSERT INTO pings VALUES ('bo', 52.5200, 13.4050);
INSERT INTO pings VALUES ('bo', 52.5208, 13.2957);

--@test: a rider's position is that of the last ping
ASSERT VALUES positions (rider, lat, lon, pings) VALUES ('bo', 52.5200, 13.4050, 1);
ASSERT VALUES positions (rider, lat, lon, pings) VALUES ('bo', 52.5208, 13.2957, 2);

--@test: a rider who leaves is no longer nearby
ASSERT VALUES nearby (rider, km) VALUES ('bo', 0.6);
ASSERT NULL VALUES nearby (rider) KEY ('bo');
