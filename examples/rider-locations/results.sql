-- A push query follows the stream, here until it has three rows
SELECT * FROM pings WHERE rider = 'ada' EMIT CHANGES LIMIT 3;

-- A lookup by key reads only that key's partition
SELECT * FROM positions WHERE rider = 'bo';

-- Who is within 3 km now. Bo was, and has left
SELECT * FROM nearby;
