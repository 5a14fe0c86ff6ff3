INSERT INTO movies VALUES ('m1', 'Metropolis', 1927);
INSERT INTO movies VALUES ('m2', 'Nosferatu', 1922);
INSERT INTO movies VALUES ('m3', 'The General', 1926);

INSERT INTO ratings VALUES ('m1', 5.0);
INSERT INTO ratings VALUES ('m2', 3.5);
INSERT INTO ratings VALUES ('m1', 4.0);
INSERT INTO ratings VALUES ('m3', 4.5);
INSERT INTO ratings VALUES ('m2', 4.0);
INSERT INTO ratings VALUES ('m1', 3.0);
-- No such film: the inner join leaves it out.
INSERT INTO ratings VALUES ('m9', 1.0);
