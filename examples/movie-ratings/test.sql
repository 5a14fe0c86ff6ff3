RUN SCRIPT 'queries.sql';

INSERT INTO movies VALUES ('m1', 'Metropolis', 1927);
INSERT INTO ratings VALUES ('m9', 1.0);
INSERT INTO ratings VALUES ('m1', 5.0);
INSERT INTO ratings VALUES ('m1', 4.0);

--@test: each rating of a known film moves its average
ASSERT VALUES averages (movie_id, title, stars, votes) VALUES ('m1', 'Metropolis', 5.0, 1);
ASSERT VALUES averages (movie_id, title, stars, votes) VALUES ('m1', 'Metropolis', 4.5, 2);

--@test: the classic query agrees
ASSERT VALUES old_averages (ROWKEY, title, stars, votes) VALUES ('Metropolis', 'Metropolis', 5.0, 1);
ASSERT VALUES old_averages (ROWKEY, title, stars, votes) VALUES ('Metropolis', 'Metropolis', 4.5, 2);
