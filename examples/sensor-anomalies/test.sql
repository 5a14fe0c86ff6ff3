RUN SCRIPT 'queries.sql';

--@test: heat is normal under load, and an anomaly without it
INSERT INTO readings VALUES ('busy', 80.0, 70.0, 3.4);
INSERT INTO readings VALUES ('idle', 28.0, 70.0, 1.7);
ASSERT VALUES scored (pump, score) VALUES ('busy', 1.3);
ASSERT VALUES suspect_pumps (pump, anomalies, worst) VALUES ('idle', 1, 14.7);

--@test: a reading with a gap has no score
INSERT INTO readings (pump, load_percent, celsius) VALUES ('p', 80.0, 70.0);
ASSERT VALUES scored (pump, score) VALUES ('p', NULL);
